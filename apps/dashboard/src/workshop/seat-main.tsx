import { mount } from './mount';
import { SeatPage } from './seat-page';

// A game's buttons may decline the focus. Its keys must still come to this frame, and not to the timeline.
window.addEventListener('pointerdown', () => window.focus(), { capture: true });

mount(<SeatPage viewer={new URLSearchParams(window.location.search).get('as') ?? 'spectator'} />);
