import type { ComponentProps, ReactNode } from 'react'
import { useLocation } from 'wouter'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import { TaskEscalationsDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Loaded } from '../../ui/lists.js'
import { NotFound } from '../../ui/not-found.js'
import { Notice } from '../../ui/notice.js'
import { Page } from '../../ui/page.js'
import { DecideEscalation } from './decide-escalation.js'

const words = translated({
  en: {
    escalated: 'It was sent back three times, so it waits for a person to decide.',
    outside: 'You are not in its party, so you cannot read the task.',
  },
  zh: {
    escalated: '已被退回三次，正在等待人工裁决。',
    outside: '你不在该小队中，因此无法查看这个任务。',
  },
})

type EscalationProps = ComponentProps<typeof DecideEscalation> & { mayDecide: boolean }

export function Escalation({ mayDecide, ...decision }: EscalationProps): ReactNode {
  return (
    <div className="inline">
      {mayDecide && <DecideEscalation variant="primary" {...decision} />}
      <Notice tone="warn">{words.escalated}</Notice>
    </div>
  )
}

/** A sponsor or a moderator may be asked to decide on a task of which they are told only the code. */
export function UnseenTask({ code }: { code: string }): ReactNode {
  const [, navigate] = useLocation()
  const isMember = useViewer()?.isMember ?? false
  const live = useLive(TaskEscalationsDocument, {}, { pause: !isMember })
  if (!isMember) return <NotFound />

  return (
    <Loaded live={live}>
      {({ escalations }) => {
        const isAsked = escalations.nodes.some(({ taskCode }) => taskCode === code.toUpperCase())
        if (!isAsked) return <NotFound />
        return (
          <Page title={code}>
            <p className="muted">{words.outside}</p>
            <Escalation code={code} mayDecide onDecided={() => navigate('/')} />
          </Page>
        )
      }}
    </Loaded>
  )
}
