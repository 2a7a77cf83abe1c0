import { TextLink } from 'rollbook/react';
import { characterPath, itemPath } from './paths';

interface Named {
  readonly id: string;
  readonly name: string;
}

export const CharacterLink = ({ id, name }: Named) => <TextLink href={characterPath(id)}>{name}</TextLink>;
export const ItemLink = ({ id, name }: Named) => <TextLink href={itemPath(id)}>{name}</TextLink>;
