import { readFileSync } from 'node:fs';
import { ACT, button, confirm, describeWith, goTo, inspect, logIn, openPage, PAGES, postgres } from '@rollbook/harness';
import { race, readMatch, region, registerMany, row, startMatch, startNode } from '@rollbook/harness';
import { shortHash } from 'rollbook/engine';

describeWith(['Chromium', 'PostgreSQL'], 'the Games page', () => {
  it('downloads a build, and moves one match and then all that can move', async () => {
    const [old, shorter] = [await race(), await race({ goal: 2 })];
    const before = await startNode(await postgres.create(), { games: [old] });
    const players = await registerMany(before, 2);
    const ids = [];
    // The shorter race would have ended at the third step.
    for (const steps of [0, 1, 4]) {
      ids.push((await startMatch(players, { game: 'race' })).id);
      for (let made = 0; made < steps; made++)
        await players[made % 2].ask(ACT, { id: ids.at(-1), action: { type: 'Step' } });
    }
    const node = await startNode(before.env, { pages: PAGES, games: [shorter] });
    const admin = await logIn(node);
    const [oldHash, newHash] = [old, shorter].map(({ game }) => shortHash(game.build));

    const page = await openPage(node, `/replay/?id=${ids[0]}`, { as: admin });
    await confirm(page, 'Move to the current build', 'A drill.');
    await region(page, 'Moderation').getByText('Current', { exact: true }).waitFor();
    expect(await readMatch(admin, ids[0], 'build')).toMatchObject({ build: shorter.game.build });

    await page.getByRole('link', { name: newHash }).click();
    await row(page, new RegExp(`${newHash} Current .* 1 0`)).waitFor();
    const saving = page.waitForEvent('download');
    await button(row(page, oldHash), 'Download').click();
    expect(readFileSync(await (await saving).path(), 'utf8')).toBe(old.rules.code);

    await confirm(page, 'Move all matches', 'Shorter.');
    await page.getByText(`1 of 2 matches moved to ${newHash}, and 1 could not.`).waitFor();
    const stayer = page.getByRole('list', { name: 'Matches that could not move' }).getByRole('link');
    expect(await stayer.getAttribute('href')).toBe(`/replay/?id=${ids[2]}`);
    await inspect(page, 'admin-games');
    await goTo(page, 'Audit');
    await row(page, /Upgrade game.*Shorter\./).waitFor();
  });
});
