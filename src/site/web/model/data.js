// The data in the page. Nothing else under model/ touches the document.

/** @type {Index} */
export const data = JSON.parse(document.getElementById("index")?.textContent ?? "");

export const APIS = new Map(data.apis.map(({ name, label }) => [name, label]));

/** @param {string} api */
export const apiName = (api) => APIS.get(api) ?? api;

/** @param {string} a @param {string} b */
export const byApi = (a, b) => [...APIS.keys()].indexOf(a) - [...APIS.keys()].indexOf(b);

const webApis = new Set(data.apis.filter(({ isWeb }) => isWeb).map(({ name }) => name));

/** @param {Context} context */
export const isInBrowser = (context) => webApis.has(context.api);

/** @param {StatusName} status */
export const codeOf = (status) => data.statuses.indexOf(status);

export const reportById = new Map(data.reports.map((report) => [report.id, report]));

/** @param {Report} report */
export const contextsOf = (report) => report.contexts.map((place) => data.contexts[place]);

/** @param {Report} report */
export const isVerified = (report) => report.source === "glproof";

/**
 * Tells a report from others of its driver.
 * @param {Report} report
 */
export const reportName = (report) =>
  report.model || report.commit?.slice(0, 12) || report.created.slice(0, 10) || report.source;

/** @param {Report} report */
export const labelsOf = (report) => Object.entries(report.labels ?? {}).map((label) => label.join("="));
