import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { useLive } from '../../data/live.js'
import { useSession, useViewer } from '../../data/session.js'
import { type EscalationDecision, TaskEscalationsDocument } from '../../generated/graphql.js'
import { labelsOf, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, Tick } from '../../ui/fields.js'
import { Loaded } from '../../ui/lists.js'
import { NotFound } from '../../ui/not-found.js'
import { Notice } from '../../ui/notice.js'
import { Page } from '../../ui/page.js'
import { toast } from '../../ui/toasts.js'
import { NoteDialog } from '../quests/parts/note-dialog.js'

const words = translated({
  en: {
    escalated: 'It was sent back three times, so it waits for a person to decide.',
    decide: 'Decide',
    decision: 'What is to happen',
    note: 'Note',
    outside: 'You are not in its party, so you cannot read the task.',
    decided: 'Decided.',
  },
  zh: {
    escalated: '已被退回三次，正在等待人工裁决。',
    decide: '裁决',
    decision: '如何处理',
    note: '备注',
    outside: '你不在该小队中，因此无法查看这个任务。',
    decided: '已裁决。',
  },
})

const DECISION = labelsOf<EscalationDecision>({
  APPROVE: ['Let it pass as it is', '按现状通过'],
  RETRY: ['Give it three more tries', '再给三次机会'],
  CANCEL: ['Cancel the task', '取消任务'],
})

interface EscalationProps {
  id: string
  mayDecide: boolean
  onDecided?: () => Promise<void>
}

export function Escalation({ id, mayDecide, onDecided }: EscalationProps): ReactNode {
  const { act } = useSession()

  async function decide(entries: Entries): Promise<void> {
    const decision = entries.choice<EscalationDecision>('decision') ?? 'RETRY'
    await act(mutations.escalationDecide, { id, decision, note: entries.optional('note') })
    await onDecided?.()
  }
  return (
    <div className="inline">
      {mayDecide && (
        <NoteDialog
          opener={words.decide}
          variant="primary"
          title={words.decide}
          label={words.note}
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
      )}
      <Notice tone="warn">{words.escalated}</Notice>
    </div>
  )
}

/** A sponsor or a moderator may be asked to decide on a task of which they are told only the code. */
export function UnseenTask({ code }: { code: string }): ReactNode {
  const { act } = useSession()
  const [, navigate] = useLocation()
  const isMember = useViewer()?.isMember ?? false
  const live = useLive(TaskEscalationsDocument, {}, { pause: !isMember })
  if (!isMember) return <NotFound />

  async function finish(itemId: string): Promise<void> {
    navigate('/')
    toast(words.decided)
    await act(mutations.inboxAcknowledge, { ids: [itemId] })
  }
  return (
    <Loaded live={live}>
      {({ inbox }) => {
        const item = inbox.nodes.find(
          ({ kind, summary }) =>
            kind === 'TASK_ESCALATED' && summary.match(/T-\d+-\d+/)?.[0] === code.toUpperCase(),
        )
        if (!item) return <NotFound />
        return (
          <Page title={code}>
            <p className="muted">{words.outside}</p>
            <Escalation id={code} mayDecide onDecided={() => finish(item.id)} />
          </Page>
        )
      }}
    </Loaded>
  )
}
