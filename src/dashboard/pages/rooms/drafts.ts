import { useViewer } from '../../data/session.js'
import { Store, useStore } from '../../data/store.js'
import type { MessageDestination } from '../../generated/graphql.js'

/** They outlive their composer, since a send may end after the writer has gone to another room. */
const drafts = new Store<Record<string, string>>({})

function read(key: string): string {
  return drafts.get()[key] ?? sessionStorage.getItem(key) ?? ''
}

function write(key: string, text: string): void {
  drafts.set({ ...drafts.get(), [key]: text })
  try {
    if (text) sessionStorage.setItem(key, text)
    else sessionStorage.removeItem(key)
  } catch {
    // One that is too long for the storage lasts until the page is loaded again.
  }
}

interface Draft {
  text: string
  set: (text: string) => void
  /** Keeps whatever was typed while the message was on its way. */
  removeSent: (sent: string) => void
}

/** What the viewer has written and not sent. It lasts as long as the tab. */
export function useDraft({ partyId, actorId }: MessageDestination): Draft {
  const key = `guild.draft.${useViewer()?.id}.${partyId ?? actorId ?? 'hall'}`
  return {
    text: useStore(drafts)[key] ?? read(key),
    set: (text) => write(key, text),
    removeSent(sent) {
      const text = read(key)
      if (text.startsWith(sent)) write(key, text.slice(sent.length))
    },
  }
}
