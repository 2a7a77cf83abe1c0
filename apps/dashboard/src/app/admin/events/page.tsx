'use client';

export { EventsPage as default } from '../../../admin/events/events-page';
