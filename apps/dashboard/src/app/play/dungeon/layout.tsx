'use client';

export { DungeonFrame as default } from '../../../play/dungeon/dungeon-frame';
