'use client';

export { EventPage as default } from '../../../../admin/events/event-page';
