// A draft is what someone has typed and not sent. It is kept in the tab's storage, so that it
// outlasts Back and a reload, and it belongs to whoever is signed in.

import { useSyncExternalStore } from 'react'
import { Store } from './store.js'

const SAVED_AS = 'guild.draft.'

/** This holds every draft, including those that are not stored: secrets, and texts that are too long. */
const inMemory = new Map<string, unknown>()
const edits = new Store(0)
let ownerId: string | undefined

function keyOf(name: string): string {
  return `${SAVED_AS}${ownerId}.${name}`
}

function removeWhere(matches: (key: string) => boolean): void {
  for (const key of [...inMemory.keys(), ...Object.keys(sessionStorage)].filter(matches)) {
    inMemory.delete(key)
    sessionStorage.removeItem(key)
  }
  edits.set(edits.get() + 1)
}

/** Deletes everyone else's drafts. Without an owner it deletes all, and keeps no new ones. */
export function keepDraftsOf(actorId: string | undefined): void {
  ownerId = actorId
  removeWhere((key) => key.startsWith(SAVED_AS) && !key.startsWith(keyOf('')))
}

/** Deletes the draft with this name, and its parts, which are named like "name/part". */
export function discardDraft(name: string): void {
  removeWhere((key) => key === keyOf(name) || key.startsWith(`${keyOf(name)}/`))
}

export function readDraft<Value>(name: string): Value | undefined {
  const key = keyOf(name)
  if (!inMemory.has(key)) inMemory.set(key, JSON.parse(sessionStorage.getItem(key) ?? 'null'))
  return (inMemory.get(key) ?? undefined) as Value | undefined
}

interface DraftOptions {
  /** A secret is never stored, so it lasts only until the page is loaded again. */
  isSecret?: boolean
}

export function writeDraft(name: string, value: unknown, { isSecret }: DraftOptions = {}): void {
  if (!ownerId) return
  const key = keyOf(name)
  inMemory.set(key, value)
  sessionStorage.removeItem(key)
  try {
    if (value !== undefined && !isSecret) sessionStorage.setItem(key, JSON.stringify(value))
  } catch {
    // The storage is full, so this one is kept only in memory.
  }
  edits.set(edits.get() + 1)
}

/** Works like `useState`, but the value outlasts its component. */
export function useDraft<Value>(
  name: string,
  options?: DraftOptions,
): [Value | undefined, (value: Value | undefined) => void] {
  const value = useSyncExternalStore(edits.subscribe, () => readDraft<Value>(name))
  return [value, (next) => writeDraft(name, next, options)]
}
