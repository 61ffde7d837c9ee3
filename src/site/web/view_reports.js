// The list of reports, from which some are picked to stand side by side.

/**
 * Tells a report from others of its driver.
 * @param {Report} report
 */
const reportName = (report) =>
  report.model || report.commit?.slice(0, 12) || report.created.slice(0, 10) || report.source;

/** @param {State} state */
const pickedReports = (state) => distinct((state.ids ?? "").split(",")).flatMap((id) => reportById.get(id) ?? []);

/** @param {Report} report */
const sourceBadge = (report) =>
  el(
    "span",
    { class: `badge ${isVerified(report) ? "pass" : "claimed"}` },
    isVerified(report) ? "✓ verified" : `claims, from ${report.source}`,
  );

/**
 * Verified reports first, and the newest of each kind.
 * @param {Unit} a
 * @param {Unit} b
 */
const byInterest = ({ report: a }, { report: b }) =>
  Number(isVerified(b)) - Number(isVerified(a)) || Number(b.created > a.created) - Number(b.created < a.created);

/** @param {State} state @returns {Page} */
function reportsView(state) {
  const units = chosenUnits(state);
  const feature = featureByName.get(state.name ?? "");
  const picked = new Set(pickedReports(state).map((report) => report.id));
  const compare = el("a", { class: "button", id: "compare" });
  const showPicked = () => {
    compare.textContent = picked.size > 1 ? `Compare ${picked.size} reports` : "Tick two or more to compare";
    if (picked.size > 1) compare.href = address({ view: "compare", ids: [...picked].join(), differences: "1" });
    else compare.removeAttribute("href");
  };
  showPicked();

  const cellsOf = (/** @type {Unit} */ { report, contexts, answers }) => {
    const { vendor, gpu, driver } = contexts[0];
    const box = el("input", {
      type: "checkbox",
      checked: picked.has(report.id),
      "aria-label": `Compare ${gpu}, ${driver}`,
    });
    box.addEventListener("change", () => {
      if (!picked.delete(report.id)) picked.add(report.id);
      history.replaceState(null, "", address({ ...currentState(), ids: [...picked].join() }));
      showPicked();
    });
    return [
      box,
      ...(feature ? [statusLabel(data.statuses[answers[feature.place]])] : []),
      vendor,
      link(reportAddress(report), gpu),
      driver,
      report.model,
      data.systems[report.system][0],
      report.created.slice(0, 10),
      sourceBadge(report),
    ];
  };
  const headings = [
    "",
    ...(feature ? [feature.name] : []),
    "Vendor",
    "GPU",
    "Driver",
    "Model",
    "System",
    "Date",
    "Kind",
  ];
  return {
    title: "Reports",
    controls: ["device", "api", "hardware", "verified"],
    body: [
      breadcrumbs(state),
      el(
        "div",
        { class: "split" },
        el(
          "p",
          { class: "note", role: "status" },
          `${counted(units.length, "report")} of ${counted(gpuCount(units), "GPU")}`,
        ),
        compare,
      ),
      units.length ? list(headings, units.sort(byInterest), cellsOf, 40) : noDevices(state),
    ],
  };
}
