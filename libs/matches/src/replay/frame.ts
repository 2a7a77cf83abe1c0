import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access, Json } from '@rollbook/api';
import { renderMatch, type Game, type Match, type SeatNames, type Viewer } from 'rollbook/engine';
import { runSoon } from '@rollbook/guard';

@ObjectType({ description: 'What the viewer saw of a match just after one event.' })
@Access('anyone')
export class Frame {
  constructor(
    private readonly game: Game,
    private readonly match: Match,
    private readonly viewer: Viewer,
    private readonly nameOf: SeatNames,
  ) {}

  @Field(() => Int, { description: 'That of the event.' })
  get version() {
    return this.match.version;
  }

  @Field(() => Json, { description: "In the game's own form." })
  get view() {
    return runSoon(this.game, () => this.game.view(this.match.state, this.viewer));
  }

  @Field(() => String, { description: 'The view as a text picture.' })
  get text() {
    const { game, match, viewer, nameOf } = this;
    return runSoon(game, () => renderMatch(game, match, game.view(match.state, viewer), nameOf));
  }
}
