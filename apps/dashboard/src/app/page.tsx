'use client';

export { FrontPage as default } from '../front/front-page';
