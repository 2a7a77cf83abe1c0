import { Fragment } from 'react';
import { graphql } from '../generated';

graphql(`
  fragment SeatName on Seat {
    index
    account {
      id
      name
    }
  }
`);

interface Seat {
  readonly index: number;
  readonly account?: { readonly name: string } | null;
}

export function nameIn({ index, account }: Seat): string {
  return account?.name ?? `Bot ${index + 1}`;
}

export function SeatNames({ seats }: { seats: readonly Seat[] }) {
  if (seats.length === 0) return <span className="text-muted">Nobody</span>;
  return seats.map((seat, place) => (
    <Fragment key={seat.index}>
      {place > 0 && ', '}
      <bdi className={seat.account ? 'wrap-anywhere' : 'whitespace-nowrap text-muted'}>{nameIn(seat)}</bdi>
    </Fragment>
  ));
}
