import { AxeBuilder } from "@axe-core/playwright";

/** What axe finds, a line for each element. Describing what passes, in a second window, took most of its time. */
export async function violations(page, within = "html") {
  const results = await new AxeBuilder({ page })
    .include(within)
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
