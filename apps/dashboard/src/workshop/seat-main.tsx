import { mount } from './mount';
import { SeatPage } from './seat-page';

mount(<SeatPage viewer={new URLSearchParams(window.location.search).get('as') ?? 'spectator'} />);
