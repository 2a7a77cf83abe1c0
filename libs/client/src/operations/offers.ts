import { graphql } from '../generated';

export const MakeOffer = graphql(`
  mutation MakeOffer($matchId: ID!, $kind: OfferKind!, $commandId: ID) {
    makeOffer(matchId: $matchId, kind: $kind, commandId: $commandId) {
      id
    }
  }
`);

export const AnswerOffer = graphql(`
  mutation AnswerOffer($matchId: ID!, $accept: Boolean!, $kind: OfferKind, $commandId: ID) {
    answerOffer(matchId: $matchId, accept: $accept, kind: $kind, commandId: $commandId) {
      id
    }
  }
`);

export const Resume = graphql(`
  mutation Resume($matchId: ID!, $commandId: ID) {
    resume(matchId: $matchId, commandId: $commandId) {
      id
    }
  }
`);
