import { ANSWER, bundled, quizFolder, rulesOf } from './quiz.fixture';

const textOf = ({ browserFiles }, name?) =>
  Buffer.concat(name ? [browserFiles.get(name)] : [...browserFiles.values()]).toString();

describe("a game's files for browsers", () => {
  it('hold nothing of closed rules, whose types a screen may import', async () => {
    const screen = `
      import game from './game';
      import type { ScreenProps } from 'rollbook/react';
      export default ({ view }: ScreenProps<typeof game>) => <p>{view.guesses}</p>;`;
    const quiz = await bundled(quizFolder({ 'screen.tsx': screen }));
    expect([...quiz.browserFiles.keys()]).toEqual(['screen.js', 'screen.css']);
    expect(textOf(quiz)).not.toContain(ANSWER);
  });

  it.each([
    ['screen.tsx', "import game from './game'; export default () => game.title;", 'game.ts'],
    ['screen.tsx', "export { ANSWER as default } from './answers';", 'answers.ts'],
    ['pages.tsx', "export const later = () => import('./answers');", 'answers.ts'],
  ])('are refused when %s says %s', async (file, source, closed) => {
    await expect(bundled(quizFolder({ [file]: `\n${source}` }))).rejects.toThrow(
      new RegExp(`${file}:2: ${closed} is part of the rules, which may hold secrets.*openRules: true`),
    );
  });

  it('are refused when a screen imports a data file of closed rules', async () => {
    const files = {
      'answers.ts': "export { default as ANSWER } from './answer.txt';",
      'answer.txt': ANSWER,
      'screen.tsx': "import text from './answer.txt'; export default () => text;",
    };
    await expect(bundled(quizFolder(files))).rejects.toThrow('screen.tsx:1: answer.txt is part of the rules');
  });

  it('hold open rules once, for the screen too', async () => {
    const screen = "import { ANSWER } from './answers'; export default () => ANSWER;";
    const quiz = await bundled(quizFolder({ 'game.ts': rulesOf('quiz', 'openRules: true,'), 'screen.tsx': screen }));
    expect(quiz.browserFiles.has('rules.js')).toBe(true);
    expect(textOf(quiz).split(ANSWER)).toHaveLength(2);
  });

  it.each([
    ['export default () => <p>;', /screen\.tsx:2: /],
    ["import './gone.css';", /screen\.tsx:2: Could not resolve ".\/gone.css"/],
    ["export { default } from './gone.png';", /screen\.tsx:2: Could not resolve ".\/gone.png"/],
    ["export * from 'rollbook/server';", /screen\.tsx:2: "rollbook\/server" does not run in a browser/],
  ])('name the file and the line of the mistake in %s', async (source, message) => {
    await expect(bundled(quizFolder({ 'screen.tsx': `\n${source}` }))).rejects.toThrow(message);
  });

  it("scope each utility to the game's own elements, and forget a class that an edit removes", async () => {
    const screenWith = (names) => ({ 'screen.tsx': `export default () => <p className="${names}" />;` });
    const root = quizFolder(screenWith('p-0.5 2xl:flex group-hover:block *:grow [&_.spot]:hidden'));
    const css = textOf(await bundled(root), 'screen.css');
    for (const selector of [
      String.raw`.p-0\.5:where(.rb-quiz){`,
      String.raw`xl\:flex:where(.rb-quiz){`,
      String.raw`:where(.group):hover .group-hover\:block:where(.rb-quiz)`,
      String.raw`.\*\:grow:where(.rb-quiz)>*`,
      String.raw`\:hidden:where(.rb-quiz) .spot{`,
    ]) {
      expect(css).toContain(selector);
    }
    expect(textOf(await bundled(quizFolder(screenWith('p-1'), root)), 'screen.css')).not.toContain('grow');
  });
});
