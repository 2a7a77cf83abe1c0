import { Fragment } from 'react';
import { nameIn, type NamedSeat } from '@rollbook/react/match/names';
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

export function SeatNames({ seats }: { seats: readonly NamedSeat[] }) {
  if (seats.length === 0) return <span className="text-muted">Nobody</span>;
  return seats.map((seat, place) => (
    <Fragment key={seat.index}>
      {place > 0 && ', '}
      <bdi className={seat.account ? 'wrap-anywhere' : 'whitespace-nowrap text-muted'}>{nameIn(seat)}</bdi>
    </Fragment>
  ));
}
