'use client';

export { ModerationPage as default } from '../../../admin/moderation/moderation-page';
