import { LocalMatch, publicDice } from 'rollbook/engine';
import platformer from '../../game';
import { Predictor } from './predictor';

/** A predictor and a LocalMatch, with a seeded line between them that delays, reorders and loses messages. */
export class Session {
  now = 0;
  line = { delay: [20, 40], loss: 0 };
  frameMs = 17;
  /** How fast the client's clock runs beside the server's. */
  clockRate = 1;
  readonly sent = [];
  readonly refusals = [];
  readonly statuses = new Set();
  #travelling = [];

  constructor(seed) {
    this.local = new LocalMatch(platformer, { seed });
    this.dice = publicDice('line', seed);
    this.predictor = new Predictor(this.serverView);
  }

  get serverView() {
    return platformer.view(this.local.match.state, 0);
  }

  /** `player` gives the keys that are held on each frame. */
  run(seconds, player = () => []) {
    const end = this.now + seconds * 1000;
    while (this.now < end) {
      this.now += this.frameMs;
      this.local.wait(this.frameMs / 1000);
      const arrived = this.#travelling.filter(({ at }) => at <= this.now);
      this.#travelling = this.#travelling.filter(({ at }) => at > this.now);
      for (const { deliver } of arrived) deliver();

      this.predictor.advance(this.now * this.clockRate, player(this.predictor.view));
      this.statuses.add(this.predictor.status);
      const batch = this.predictor.nextBatch(this.now * this.clockRate);
      if (batch) this.#send(batch);
    }
    return this;
  }

  /** Pauses, and waits on a sound line for the server to catch up. */
  settle() {
    this.line = { delay: [20, 40], loss: 0 };
    this.predictor.pause();
    return this.run(10);
  }

  #send(action) {
    this.sent.push(action);
    this.#carry(() => {
      const step = this.local.send({
        type: 'Act',
        seat: 0,
        by: 'PLAYER',
        action: platformer.schemas.action.parse(action),
      });
      const view = this.serverView;
      if (!step.accepted) this.refusals.push(step.reason);
      this.#carry(() => (step.accepted ? this.predictor.reconcile(view) : this.predictor.refused(step.reason, view)));
    }, this.line.loss);
  }

  #carry(deliver, loss = this.line.answerLoss ?? this.line.loss) {
    if (!this.dice.chance(loss))
      this.#travelling.push({ at: this.now + this.dice.between(...this.line.delay), deliver });
  }
}

/** Holds the keys that the bot would, tick by tick. */
export function botAtTheKeys() {
  const dice = publicDice('keys');
  let plan = { fromTick: 0, keys: [] };
  return (view) => {
    if (plan.level !== view.level.number || !plan.keys[view.tick - plan.fromTick]) {
      const { fromTick, inputs } = platformer.bot(view, dice, 0);
      plan = { level: view.level.number, fromTick, keys: inputs.flatMap(({ keys, ticks }) => Array(ticks).fill(keys)) };
    }
    return plan.keys[view.tick - plan.fromTick];
  };
}

/** Keeps busy near the entrance, where nothing can hurt. */
export const pacing = ({ tick }) => [tick % 20 < 10 ? 'RIGHT' : 'LEFT'];
