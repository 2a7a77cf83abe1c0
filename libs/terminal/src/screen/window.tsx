import { Box } from 'ink';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { Modal } from '../keys/use-keys';
import { Paragraph } from '../widgets/lines';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const SMALLEST: Size = { columns: 80, rows: 24 };
const SizeContext = createContext(SMALLEST);

export const useSize = () => use(SizeContext);

const measure = (): Size => ({ columns: process.stdout.columns, rows: process.stdout.rows });

/** Follows the terminal's size. While that is too small, the children are hidden and keep their state. */
export function Window({ children }: { readonly children: ReactNode }) {
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const resized = () => setSize(measure());
    process.stdout.on('resize', resized);
    return () => void process.stdout.off('resize', resized);
  }, []);
  const fits = size.columns >= SMALLEST.columns && size.rows >= SMALLEST.rows;

  return (
    <Box width={size.columns} height={Math.max(2, size.rows)}>
      <Box display={fits ? 'flex' : 'none'} width="100%" height="100%">
        <SizeContext value={fits ? size : SMALLEST}>{children}</SizeContext>
      </Box>
      {!fits && (
        <Modal rank="window">
          <Paragraph
            line={`The window is too small: ${size.columns} x ${size.rows}. Rollbook needs ${SMALLEST.columns} x ${SMALLEST.rows}.`}
          />
        </Modal>
      )}
    </Box>
  );
}
