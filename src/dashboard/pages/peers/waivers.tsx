import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useLive } from '../../data/live.js'
import { useSession } from '../../data/session.js'
import {
  type DelegationScope,
  type DelegationsDetailFragment,
  type PeerNameFragment,
  PeersWaiversDocument,
} from '../../generated/graphql.js'
import { SCOPE } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, Tick } from '../../ui/fields.js'
import { Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { scopesInWords } from '../delegations/matrix.js'
import { PeerName } from './names.js'

const words = translated({
  en: {
    title: 'Waivers at peers',
    none: 'Nothing is waived',
    change: 'Change waiver',
    changeTitle: (host: string) => `Waive approvals and limits at ${host}`,
    text: 'A peer cannot ask for your approval or count against your limits, so a scope that could need either stays at home. There, the agent uses those that you tick without asking, and without limit.',
    scopes: 'Waived scopes',
  },
  zh: {
    title: '在友邻协会的豁免',
    none: '未豁免任何权限',
    change: '修改豁免',
    changeTitle: (host) => `在 ${host} 豁免审批和限额`,
    text: '友邻协会无法请你审批，也无法计入你的限额，因此可能需要这两者的权限不会随行。勾选的权限，Agent 在那里可以不经询问、不受限额地使用。',
    scopes: '豁免的权限',
  },
})

interface Waiver {
  revision: number
  scopes: DelegationScope[]
}

interface ChangeProps {
  delegation: DelegationsDetailFragment
  peer: PeerNameFragment
  waiver: Waiver
}

function ChangeWaiver({ delegation, peer, waiver }: ChangeProps): ReactNode {
  const { act } = useSession()

  function save(entries: Entries, { read: { revision } }: Edit<Waiver>): Promise<unknown> {
    const scopes = entries.all<DelegationScope>('scopes')
    return act(mutations.waiverSet, {
      delegationId: delegation.id,
      peerId: peer.id,
      scopes,
      revision,
    })
  }
  return (
    <EditDialog
      opener={words.change}
      title={words.changeTitle(peer.host)}
      description={words.text}
      subject={waiver}
      onSave={save}
    >
      {(read) => (
        <FieldGroup label={words.scopes}>
          {delegation.scopes.map((scope) => (
            <Tick
              key={scope}
              name="scopes"
              value={scope}
              label={SCOPE[scope]}
              defaultChecked={read.scopes.includes(scope)}
            />
          ))}
        </FieldGroup>
      )}
    </EditDialog>
  )
}

interface WaiversProps {
  delegation: DelegationsDetailFragment
  mayChange: boolean
}

/** Shows a delegation's waivers for each peer. It renders nothing in a guild without peers. */
export function Waivers({ delegation, mayChange }: WaiversProps): ReactNode {
  const { data } = useLive(PeersWaiversDocument, { id: delegation.id })
  if (!data?.peers.nodes.length) return null
  const revision = data.delegation?.waiversRevision
  return (
    <Section title={words.title}>
      <Rows items={data.peers.nodes} empty={null}>
        {(peer) => {
          const waiver = data.delegation?.waivers.find((each) => each.peer.id === peer.id)
          const waived = waiver?.scopes ?? []
          return (
            <Row key={peer.id}>
              <div className="grow">
                <PeerName peer={peer} />
                <p className="muted">{waiver ? scopesInWords(waived) : words.none}</p>
              </div>
              {mayChange && revision && (
                <ChangeWaiver
                  delegation={delegation}
                  peer={peer}
                  waiver={{ revision, scopes: waived }}
                />
              )}
            </Row>
          )
        }}
      </Rows>
    </Section>
  )
}
