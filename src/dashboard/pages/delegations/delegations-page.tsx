import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { STANDING_STATUSES } from '../../../client/standing.js'
import { useChoice, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useViewer, type Viewer } from '../../data/session.js'
import { DelegationsListDocument } from '../../generated/graphql.js'
import { DELEGATION_STATUS, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Filter } from '../../ui/fields.js'
import { Loaded, Pager } from '../../ui/lists.js'
import { Page, Section } from '../../ui/page.js'
import { GrantDialog } from './grant-dialog.js'
import { InviteLink } from './invite-link.js'
import { Matrix } from './matrix.js'

const words = translated({
  en: {
    mine: 'Mine',
    everyone: 'Everyone’s',
    status: 'Status',
    standing: 'Active or paused',
    noneInState: 'No delegation is in this state.',
    noneAtAll: 'No agent acts for anyone yet.',
    noneHeld: 'Nobody has delegated to you.',
    noneGranted: 'No agent acts for you. Invite one, or grant a delegation to one that is here.',
    roster: 'See who is here',
  },
  zh: {
    mine: '我的授权',
    everyone: '所有授权',
    status: '状态',
    standing: '生效中或已暂停',
    noneInState: '没有处于该状态的授权。',
    noneAtAll: '还没有 Agent 代表任何人。',
    noneHeld: '还没有人授权给你。',
    noneGranted: '还没有 Agent 代表你。可以邀请一个，或授权给已经加入的 Agent。',
    roster: '查看名册',
  },
})

function NoneOf({ viewer }: { viewer?: Viewer }): ReactNode {
  if (!viewer) return words.noneAtAll
  if (!viewer.isMember) return words.noneHeld
  return (
    <>
      {words.noneGranted}
      <Link href={PLACES.roster.href} className="link">
        {words.roster}
      </Link>
    </>
  )
}

/** Lists everyone's delegations or, with `of`, those that the viewer granted or holds. */
function Delegations({ of: viewer }: { of?: Viewer }): ReactNode {
  const list = viewer ? 'mine' : ''
  const [status] = useChoice('status', valuesOf(DELEGATION_STATUS))
  const live = useLive(DelegationsListDocument, {
    [viewer?.isMember ? 'memberId' : 'agentId']: viewer?.id,
    status: status ? [status] : STANDING_STATUSES,
    size: viewer ? 10 : 30,
    before: usePageCursor(list),
  })
  return (
    <Section title={viewer ? words.mine : words.everyone}>
      <Loaded live={live}>
        {({ delegations }) => (
          <>
            <Matrix
              delegations={delegations.nodes.toReversed()}
              empty={status ? words.noneInState : <NoneOf viewer={viewer} />}
            />
            <Pager pageInfo={delegations.pageInfo} list={list} newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}

export function DelegationsPage(): ReactNode {
  const viewer = useViewer()
  const actions = (
    <>
      <Filter
        name="status"
        label={words.status}
        options={{ '': words.standing, ...DELEGATION_STATUS }}
      />
      {viewer?.isMember && <GrantDialog memberId={viewer.id} />}
      <InviteLink />
    </>
  )
  return (
    <Page title={PLACES.delegations.title} layout="wide" actions={actions}>
      {viewer && <Delegations of={viewer} />}
      <Delegations />
    </Page>
  )
}
