import { Scale } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession } from '../../data/session.js'
import type { EscalationDecision, HomeEscalationFragment } from '../../generated/graphql.js'
import { labelsOf, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, TextArea, Tick } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Markdown, OutsideLink } from '../../ui/markdown.js'
import { toast } from '../../ui/toasts.js'
import { Need, OnDemand, PartyLink, Quote } from './need.js'
import styles from './needs.module.css'

const words = translated({
  en: {
    kind: 'Escalation',
    sentBack: {
      PLAN: 'Its plan was sent back too often.',
      RESULT: 'Its result was sent back too often.',
    },
    outside: 'You are not in this party, so its work and its reviews are closed to you.',
    plan: 'The rejected plan',
    result: 'The rejected result:',
    decide: 'Decide',
    title: (code: string) => `Decide on ${code}`,
    decision: 'Decision',
    note: 'Note (optional)',
    decided: 'Decided.',
  },
  zh: {
    kind: '上报裁决',
    sentBack: { PLAN: '计划被退回的次数过多。', RESULT: '结果被退回的次数过多。' },
    outside: '你不在这支小队中，无法查看其工作内容和审核意见。',
    plan: '被退回的计划',
    result: '被退回的结果：',
    decide: '裁决',
    title: (code) => `裁决 ${code}`,
    decision: '决定',
    note: '备注（可选）',
    decided: '已裁决。',
  },
})

const DECISION = labelsOf<EscalationDecision>({
  RETRY: ['Send it back for more tries', '退回，再给几次机会'],
  APPROVE: ['Overrule the reviewer, and let it pass', '推翻审核意见，直接通过'],
  CANCEL: ['Cancel the task', '取消这个任务'],
})

interface EscalationProps {
  escalation: HomeEscalationFragment
}

function Rejected({ escalation: { task, subject } }: EscalationProps): ReactNode {
  if (!task) return null
  return (
    <>
      <ol className={styles.reviews}>
        {task.reviews.nodes.map(({ createdAt, reviewer, note }) => (
          <li key={createdAt}>
            {reviewer && <ActorLink actor={reviewer} />}
            <Quote text={note} />
          </li>
        ))}
      </ol>
      {subject === 'PLAN' && task.plan && (
        <OnDemand label={words.plan}>
          <Markdown text={task.plan.text} />
        </OnDemand>
      )}
      {subject === 'RESULT' && task.deliverables.length > 0 && (
        <p className="inline">
          <span className="muted">{words.result}</span>
          {task.deliverables.map(({ id, name, url }) => (
            <span key={id}>
              <OutsideLink href={url ?? undefined}>{name}</OutsideLink>
            </span>
          ))}
        </p>
      )}
    </>
  )
}

export function Escalation({ escalation }: EscalationProps): ReactNode {
  const { act } = useSession()
  const { taskCode: code, task, subject, party } = escalation

  async function decide(entries: Entries): Promise<void> {
    const decision = entries.choice<EscalationDecision>('decision') ?? 'RETRY'
    await act(mutations.escalationDecide, { id: code, decision, note: entries.optional('note') })
    toast(words.decided)
  }

  return (
    <Need
      icon={Scale}
      kind={words.kind}
      facts={<PartyLink party={party} />}
      title={
        task ? (
          <Link href={paths.task({ code })}>
            {task.title} <span className="code">{code}</span>
          </Link>
        ) : (
          code
        )
      }
      actions={
        <FormDialog
          opener={words.decide}
          title={words.title(code)}
          description={task?.title}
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
          <TextArea name="note" label={words.note} />
        </FormDialog>
      }
    >
      <p className="muted">
        {words.sentBack[subject]} {!task && words.outside}
      </p>
      <Rejected escalation={escalation} />
    </Need>
  )
}
