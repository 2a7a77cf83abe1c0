'use client';

export { InboxPage as default } from '../../../play/inbox/inbox-page';
