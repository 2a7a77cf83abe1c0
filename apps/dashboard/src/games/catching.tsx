import { Component, type ReactNode } from 'react';

/** Reports what its children throw, and shows nothing from then on. */
export class Catching extends Component<
  { onThrow: (thrown: unknown) => void; children: ReactNode },
  { failed: boolean }
> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(thrown: unknown) {
    this.props.onThrow(thrown);
  }

  override render() {
    return this.state.failed ? null : this.props.children;
  }
}

export const asError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));
