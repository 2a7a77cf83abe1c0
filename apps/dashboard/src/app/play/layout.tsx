'use client';

export { PlayFrame as default } from '../../play/play-frame';
