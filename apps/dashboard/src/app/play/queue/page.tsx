'use client';

export { QueuePage as default } from '../../../play/queue/queue-page';
