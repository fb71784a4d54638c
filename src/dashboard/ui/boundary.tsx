import { Component, type ReactNode } from 'react'

interface BoundaryProps {
  fallback: ReactNode
  /** When this changes, the children get another try. Unlike a key, it keeps their state. */
  subject?: string
  children: ReactNode
}

interface BoundaryState {
  hasFailed: boolean
  subject?: string
}

/** Keeps a fault in rendering to its own part of the screen. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { hasFailed: false }

  static getDerivedStateFromError(): BoundaryState {
    return { hasFailed: true }
  }

  static getDerivedStateFromProps(
    { subject }: BoundaryProps,
    state: BoundaryState,
  ): BoundaryState | null {
    return subject === state.subject ? null : { hasFailed: false, subject }
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children
  }
}
