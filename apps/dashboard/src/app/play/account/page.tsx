'use client';

export { SettingsPage as default } from '../../../play/account/settings-page';
