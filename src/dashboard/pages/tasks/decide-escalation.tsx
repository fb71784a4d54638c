import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { EscalationDecision } from '../../generated/graphql.js'
import { labelsOf, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import type { Variant } from '../../ui/button.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, Tick } from '../../ui/fields.js'
import { toast } from '../../ui/toasts.js'
import { NoteDialog } from '../quests/parts/note-dialog.js'

const words = translated({
  en: {
    decide: 'Decide',
    title: (code: string) => `Decide on ${code}`,
    decision: 'What is to happen',
    note: 'Note',
    decided: 'Decided.',
  },
  zh: {
    decide: '裁决',
    title: (code) => `裁决 ${code}`,
    decision: '如何处理',
    note: '备注',
    decided: '已裁决。',
  },
})

const DECISION = labelsOf<EscalationDecision>({
  RETRY: ['Send it back for three more tries', '退回，再给三次机会'],
  APPROVE: ['Overrule the reviewer, and let it pass', '推翻审核意见，直接通过'],
  CANCEL: ['Cancel the task', '取消这个任务'],
})

interface DecideProps {
  code: string
  /** The task's title, if the viewer may read it. */
  title?: string
  variant?: Variant
  onDecided?: () => void
}

export function DecideEscalation({ code, title, variant, onDecided }: DecideProps): ReactNode {
  const { act } = useSession()

  async function decide(entries: Entries): Promise<void> {
    const decision = entries.choice<EscalationDecision>('decision') ?? 'RETRY'
    await act(mutations.escalationDecide, { id: code, decision, note: entries.optional('note') })
    toast(words.decided)
    onDecided?.()
  }
  return (
    <NoteDialog
      opener={words.decide}
      variant={variant}
      title={words.title(code)}
      description={title}
      label={words.note}
      submit={words.decide}
      onSubmit={decide}
    >
      <FieldGroup label={words.decision}>
        {valuesOf(DECISION).map((value) => (
          <Tick
            key={value}
            type="radio"
            name="decision"
            value={value}
            label={DECISION[value]}
            required
          />
        ))}
      </FieldGroup>
    </NoteDialog>
  )
}
