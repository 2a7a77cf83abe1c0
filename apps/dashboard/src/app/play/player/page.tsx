'use client';

export { ProfilePage as default } from '../../../play/standings/profile-page';
