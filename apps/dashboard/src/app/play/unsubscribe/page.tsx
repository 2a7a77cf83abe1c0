'use client';

export { UnsubscribePage as default } from '../../../play/inbox/unsubscribe-page';
