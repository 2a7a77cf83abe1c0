'use client';

export { ResetPage as default } from '../../../../play/account/reset-page';
