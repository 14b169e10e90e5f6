import axe from 'axe-core';

/** What axe finds wrong with the page as it stands. It is loaded once for each page, as that takes longer than a run. */
export async function violationsOn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; undefined`);
  return page.evaluate(async () => {
    // The result lies over some cards on purpose, and the rest of them are looked at without it.
    const exclude = document.querySelector('.result') ? ['.board'] : [];
    const { violations } = await window.axe.run(
      { exclude },
      {
        rules: { 'target-size': { enabled: true } },
        resultTypes: ['violations'],
      },
    );
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
}
