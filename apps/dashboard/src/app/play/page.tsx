'use client';

export { HomePage as default } from '../../play/home/home-page';
