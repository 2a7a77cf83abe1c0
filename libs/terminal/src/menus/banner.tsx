import { dim, styled } from '../screen/text';
import { Lines } from '../widgets/lines';

const LETTERS = ['┏━┓┏━┓╻  ╻  ┏┓ ┏━┓┏━┓╻┏ ', '┣┳┛┃ ┃┃  ┃  ┣┻┓┃ ┃┃ ┃┣┻┓', '╹┗╸┗━┛┗━╸┗━╸┗━┛┗━┛┗━┛╹ ╹'];

export const BANNER_ROWS = LETTERS.length + 2;

export function Banner() {
  const lines = [...LETTERS.map((line) => styled(line, 'yellow')), dim('Every move kept. Every roll checkable.'), ''];
  return <Lines marginLeft={4} lines={lines} />;
}
