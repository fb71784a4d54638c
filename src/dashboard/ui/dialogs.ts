// A dialog is rendered by the shell, and not by the component whose button opens it. That component
// goes whenever an event changes the page, and would take the dialog and its text with it.

import { createContext, type ReactNode, useState } from 'react'
import { Store } from '../data/store.js'

export interface DialogContent {
  title: string
  description?: ReactNode
  children: ReactNode
}

/** The dialogs on screen, in the order in which they were opened. */
export const shownDialogs = new Store<DialogState[]>([])

let dialogsMade = 0

export class DialogState {
  readonly id = ++dialogsMade
  readonly subject: string | undefined
  /** The path of the page on which it is open. */
  readonly openOn = new Store<string | undefined>(undefined)
  /** What its opener last rendered. */
  readonly content = new Store<DialogContent | undefined>(undefined)
  readonly hasOpener = new Store(true)
  /** A secret that is shown only once stays on screen, whichever page is behind it. */
  readonly showsSecret = new Store(false)
  /** A dialog that has been typed in waits while its page is left, and comes back with that page. */
  isTypedIn = false
  /** A dialog that has been sent waits in the same way, since the answer may be a refusal or a secret. */
  isSent = false

  constructor(subject: string | undefined) {
    this.subject = subject
  }

  readonly open = (): void => this.openOn.set(location.pathname)

  readonly close = (): void => {
    this.openOn.set(undefined)
    shownDialogs.set(shownDialogs.get().filter((each) => each !== this))
    this.showsSecret.set(false)
    this.isTypedIn = false
    this.isSent = false
  }

  readonly noteTyping = (): void => {
    this.isTypedIn = true
  }

  readonly noteSending = (): void => {
    this.isSent = true
  }

  show(content: DialogContent): void {
    this.content.set(content)
    if (!shownDialogs.get().includes(this)) shownDialogs.set([...shownDialogs.get(), this])
  }
}

/**
 * Returns the state of a `Modal`, whose `close` works even after the calling component has gone. If
 * you give a `subject` that is unique on its page, an opener that comes back takes up the dialog that
 * it left open.
 */
export function useDialog(subject?: string): DialogState {
  const [dialog] = useState(() => {
    const isOwn = (each: DialogState): boolean =>
      each.subject === subject && each.openOn.get() === location.pathname
    return (subject && shownDialogs.get().find(isOwn)) || new DialogState(subject)
  })
  return dialog
}

/** This is true inside a dialog whose opener has gone, and which therefore no longer follows the page. */
export const IsLeftBehind = createContext(false)
