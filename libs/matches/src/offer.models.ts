import { Field, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Access, DateTime } from '@rollbook/api';
import type { OfferKind } from 'rollbook/engine';

export const OfferKindEnum = { DRAW: 'DRAW', TAKEBACK: 'TAKEBACK', PAUSE: 'PAUSE' } as const;
registerEnumType(OfferKindEnum, {
  name: 'OfferKind',
  description: 'What a player can offer the others.',
  valuesMap: {
    DRAW: { description: 'Those still in share first place. Bots decline.' },
    TAKEBACK: { description: "The match goes back to before the asker's last action. Bots accept." },
    PAUSE: { description: 'Clocks stop and nobody acts, until a player resumes or a day has passed. Bots accept.' },
  },
});

@ObjectType('Offer', { description: 'An offer that waits for answers.' })
@Access('anyone')
export class OfferModel {
  @Field(() => OfferKindEnum, { description: 'What is offered.' })
  kind!: OfferKind;

  @Field(() => Int, { description: 'The seat that made it.' })
  seat!: number;

  @Field(() => [Int], { description: 'The seats that have yet to accept it.' })
  awaited!: number[];
}

@ObjectType('Pause', { description: 'A time in which clocks stand still and nobody acts.' })
@Access('anyone')
export class PauseModel {
  @Field(() => DateTime, {
    nullable: true,
    description: "When it ends by itself. Null for an admin's pause, which only an admin ends.",
  })
  until!: number | null;
}
