import { Field, ID, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime } from '@rollbook/api';
import type { Notification } from './inboxes';
import type { Kind } from './tables';
import { pathOf } from './wording';

export const UNSEEN_IN_AN_UPDATE = 20;

const KINDS: Record<Kind, string> = {
  YOUR_TURN: 'A match waits for the player. It goes when the turn ends.',
  TIME_LOW: 'What YOUR_TURN becomes, unseen again, when a fifth of the time is left.',
  INVITATION: 'To a lobby. Answer with joinLobby or declineInvitation.',
  REMATCH: 'Another player is ready for one. It goes with the offer.',
  MATCH_STARTED: 'By a quick match, a lobby or a tournament. It goes when the match ends.',
  MATCH_ENDED: 'With a result, or without.',
  TOURNAMENT_STARTED: 'One that the player has joined.',
  GAME: "From a game's own server side, such as a sale on a market.",
};

const KindEnum = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, kind]));
registerEnumType(KindEnum, {
  name: 'NotificationKind',
  description: 'What a notification tells of.',
  valuesMap: Object.fromEntries(Object.entries(KINDS).map(([kind, description]) => [kind, { description }])),
});

@ObjectType('Notification', { description: 'Something that a player is told.' })
@Access('player')
export class NotificationModel {
  constructor(readonly notification: Notification) {}

  @Field(() => ID, { description: "Unique among an account's." })
  get id() {
    return this.notification.position;
  }

  @Field(() => KindEnum, { description: 'What it tells of.' })
  get kind() {
    return this.notification.kind;
  }

  @Field(() => String, { description: 'The page of this site to which it leads.' })
  get path() {
    return pathOf(this.notification);
  }

  @Field(() => DateTime, { description: 'When it happened.' })
  get at() {
    return this.notification.at;
  }

  @Field(() => Boolean, { description: 'Whether the player has marked it, or has acted on it.' })
  get seen() {
    return this.notification.seen;
  }
}

export const NotificationConnection = connectionOf(NotificationModel, 'Notification');

@ObjectType({ description: 'What a player has not seen.' })
@Access('player')
export class Inbox {
  @Field(() => Int, { description: 'How many notifications are unseen.' })
  unseenCount!: number;

  @Field(() => [NotificationModel], { description: `The newest ${UNSEEN_IN_AN_UPDATE} of them, newest first.` })
  unseen!: NotificationModel[];
}
