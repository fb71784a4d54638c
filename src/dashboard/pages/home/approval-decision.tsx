import { type ReactNode, useState } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { Button } from '../../ui/button.js'
import { TextArea } from '../../ui/fields.js'
import { useTextDraft } from '../../ui/unsent.js'

const words = translated({
  en: { add: 'Add a note', note: 'Note for the agent' },
  zh: { add: '添加备注', note: '给 Agent 的备注' },
})

interface Decision {
  grant: (always?: boolean) => Promise<void>
  deny: () => Promise<void>
  /** The button that adds a note, until there is one. */
  noteButton: ReactNode
  noteField: ReactNode
}

/** The two answers to an approval, and the note that goes with either. */
export function useDecision(id: string): Decision {
  const { act } = useSession()
  const [note, setNote] = useTextDraft(`approval/${id}`)
  // A note that is restored with its page must not take the focus, so this records whether the person
  // asked for it.
  const [hasAskedForNote, setAskedForNote] = useState(false)
  const decision = { id, note: note?.trim() || undefined }

  function addNote(): void {
    setAskedForNote(true)
    setNote('')
  }

  return {
    async grant(always) {
      await act(mutations.approvalGrant, { ...decision, always })
      setNote(undefined)
    },
    async deny() {
      await act(mutations.approvalDeny, decision)
      setNote(undefined)
    },
    noteButton: note === undefined && (
      <Button variant="quiet" onClick={addNote}>
        {words.add}
      </Button>
    ),
    noteField: note !== undefined && (
      <TextArea
        label={words.note}
        rows={2}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it replaces the button that had the focus
        autoFocus={hasAskedForNote}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
    ),
  }
}
