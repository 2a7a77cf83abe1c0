/** Names each test that was skipped for want of a server or a browser, and fails CI if there is one. */
export default class SkippedReporter {
  #skipped = [];

  onRunComplete(_, { testResults }) {
    const filtered = process.argv.some((argument) => /^(-t|--testNamePattern)/.test(argument));
    const tests = filtered ? [] : testResults.flatMap((file) => file.testResults);
    this.#skipped = tests.filter(({ status }) => status === 'pending').map(({ fullName }) => fullName);
    if (this.#skipped.length > 0) console.warn(`\nSkipped:\n${this.#skipped.map((name) => `  ${name}`).join('\n')}`);
  }

  getLastError() {
    return process.env.CI && this.#skipped.length > 0 ? new Error('In CI no test may be skipped.') : undefined;
  }
}
