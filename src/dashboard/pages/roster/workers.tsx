import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useSession } from '../../data/session.js'
import { RosterWorkersDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { FormDialog } from '../../ui/form.js'
import { Loaded, Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Deadline } from '../../ui/time.js'
import { scopesInWords } from '../delegations/matrix.js'

const words = translated({
  en: {
    title: 'Live workers',
    none: 'It has no worker running.',
    ends: 'Ends',
    end: 'End',
    endTitle: (handle: string) => `End @${handle}?`,
    follows: 'Its token stops working at once, as do those of the workers that it spawned.',
  },
  zh: {
    title: '运行中的分身',
    none: '它没有正在运行的分身。',
    ends: '到期',
    end: '结束',
    endTitle: (handle) => `结束 @${handle}？`,
    follows: '它的令牌会立即失效，它派生的分身也一并结束。',
  },
})

export function Workers({ agentId }: { agentId: string }): ReactNode {
  const { act } = useSession()
  const live = useLive(RosterWorkersDocument, { id: agentId })
  return (
    <Section title={words.title}>
      <Loaded live={live}>
        {({ workers }) => (
          <Rows items={workers.nodes} empty={words.none}>
            {({ id, handle, worker }) => (
              <Row key={id}>
                <Link href={paths.actor({ handle: id })}>
                  <bdi>@{handle}</bdi>
                </Link>
                <span className="muted grow">{worker && scopesInWords(worker.scopes)}</span>
                {worker && (
                  <span className="code">
                    {words.ends} <Deadline value={worker.expiresAt} />
                  </span>
                )}
                <FormDialog
                  opener={words.end}
                  variant="quiet"
                  title={words.endTitle(handle)}
                  description={words.follows}
                  submit={words.end}
                  isDangerous
                  onSubmit={() => act(mutations.workerEnd, { id })}
                />
              </Row>
            )}
          </Rows>
        )}
      </Loaded>
    </Section>
  )
}
