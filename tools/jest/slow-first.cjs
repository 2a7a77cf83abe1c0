const { default: Sequencer } = require('@jest/test-sequencer');

const isSlow = ({ path }) =>
  /[\\/](package|faults|operate|worst)[\\/]|[\\/](game|log|play|stall|strength)\./.test(path);

/** With no timings from an earlier run, Jest goes by file size, and would leave one worker alone with a fault run. */
module.exports = class extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).toSorted((one, other) => isSlow(other) - isSlow(one));
  }
};
