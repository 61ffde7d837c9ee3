// One report: the answer first, then the evidence, speeds, limits and extensions of one context at a time.

/**
 * The checks and benchmarks that a context has an answer for.
 * @param {Context} context
 */
function answeredIn(context) {
  const [answers, unknown] = [answersOf([context]), codeOf("unknown")];
  return listedFeatures.filter((feature) => feature.family !== "extension" && answers[feature.place] !== unknown);
}

/** @param {Report} report @param {Context} context @param {Context} current */
function contextCard(report, context, current) {
  const statuses = groupBy(answeredIn(context), (feature) => statusIn(context, feature));
  const counts = data.statuses.flatMap((status) =>
    statuses.has(status) ? [{ status, amount: statuses.get(status)?.length ?? 0 }] : [],
  );
  counts.sort((a, b) => PRECEDENCE[codeOf(a.status)] - PRECEDENCE[codeOf(b.status)]);
  return el(
    "a",
    {
      class: "card",
      href: reportAddress(report, context.api),
      "aria-current": context === current && report.contexts.length > 1 && "true",
    },
    el("strong", {}, apiName(context.api)),
    note(context.strings[2]),
    stackedBar(counts.map(({ status, amount }) => [markOf(status).style, amount])),
    note(counts.map(({ status, amount }) => `${count(amount)} ${status}`).join(", ")),
  );
}

/** @param {Report} report @param {Context[]} contexts */
function answerSection(report, contexts) {
  const answered = highlights.filter((feature) => contexts.some((context) => statusIn(context, feature) !== "unknown"));
  const head = el(
    "tr",
    {},
    el("th", { class: "corner" }, "Feature"),
    ...contexts.map((context) => el("th", {}, apiName(context.api))),
  );
  const rows = answered.map((feature) => ({
    ...featureRow({}, feature, () => contexts.map((context) => resultButton(report, context, feature)), "Highlights"),
    heading: "",
  }));
  return rows.length > 0 && section("At a glance", grid([head], contexts.length, rows), legend(false));
}

/** @param {Report} report @param {Detail | undefined} detail */
function verdictLine(report, detail) {
  if (detail) return answerBanner(detail.diagnosis);
  if (isVerified(report)) {
    return !report.hasDetail && el("p", { class: "banner disagree" }, "Nothing was verified in this run.");
  }
  return el(
    "p",
    { class: "banner claimed" },
    el("strong", {}, "Claims only. "),
    `Imported from ${report.source}: this is what the driver's version and extensions promise. Nothing was drawn.`,
  );
}

/** @param {State} state @returns {Promise<Page>} */
async function reportView(state) {
  const report = state.id ? reportById.get(state.id) : data.reports[0];
  if (!report) return notFound("No such report", "It may have been withdrawn from this site.");
  const contexts = contextsOf(report).sort((a, b) => byApi(a.api, b.api));
  if (contexts.length === 0) return notFound("An empty report", "The run ended before it had a context.");
  const context =
    contexts.find(({ api }) => api === state.context) ?? contexts.find(({ speeds }) => speeds) ?? contexts[0];
  const detail = await detailOf(report);
  const subject = { report, context, detail };
  const parts = groupBy(answeredIn(context), ({ family, name }) =>
    family === "benchmark" || (family === "format" && OPERATIONS.includes(name.split("/").slice(2).join()))
      ? family
      : "other",
  );
  const advice = detail?.contexts[contextsOf(report).indexOf(context)].advice ?? [];
  const warning = (/** @type {string} */ title, /** @type {string} */ text) =>
    el("p", { class: "banner disagree" }, el("strong", {}, title), text);
  return {
    title: context.gpu,
    lead: [
      [context.vendor, context.driver, report.model, report.created.slice(0, 10)].filter(Boolean).join(" · "),
      data.reports.length > 1 &&
        el("span", {}, " · ", link(address({ view: "reports", ids: report.id }), "Compare with another")),
    ],
    controls: [],
    body: [
      verdictLine(report, detail),
      context.vendor === "Software" &&
        warning("Software renderer. ", "The CPU drew this; it says nothing about a GPU."),
      context.masked && warning("Masked. ", "The browser hides the GPU's real name; the one above is a stand-in."),
      report.hasDetail && !detail && warning("No evidence. ", "The folder glproof-site is missing beside this page."),
      detail && problemSection(report, detail),
      advice.length > 0 && el("p", { class: "banner plain" }, advice[0]),
      answerSection(report, contexts),
      section(
        "Contexts",
        el(
          "nav",
          { class: "cards", "aria-label": "Contexts" },
          ...contexts.map((each) => contextCard(report, each, context)),
        ),
        aboutCard(subject),
      ),
      formatSection(subject, parts.get("format") ?? []),
      checkSection(subject, parts.get("other") ?? []),
      claimsSection(context),
      benchmarkSection(subject, parts.get("benchmark") ?? []),
      advice.length > 0 &&
        section("Advice", el("ul", { class: "card advice" }, ...advice.map((line) => el("li", {}, line)))),
    ],
  };
}
