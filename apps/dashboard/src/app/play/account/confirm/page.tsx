'use client';

export { ConfirmPage as default } from '../../../../play/account/confirm-page';
