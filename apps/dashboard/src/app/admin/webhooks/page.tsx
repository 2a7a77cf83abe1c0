'use client';

export { WebhooksPage as default } from '../../../admin/webhooks/webhooks-page';
