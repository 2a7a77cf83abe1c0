'use client';

export { CharacterPage as default } from '../../../../admin/economy/character-page';
