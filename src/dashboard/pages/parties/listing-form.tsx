import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession } from '../../data/session.js'
import type { PartyCreateInput, PartyDetailFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { FieldRow, TextArea, TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'

const USUAL_SIZE = 5

const words = translated({
  en: {
    create: 'Create a party',
    createText: 'A standing party has a board and a room, but no quest. You will lead it.',
    submit: 'Create',
    edit: 'Edit',
    editTitle: 'Edit the party',
    name: 'Name',
    description: 'Description',
    size: 'Places',
    sizeHint: "The leader's included.",
    lookingFor: 'Looking for',
    skills: 'Skills',
    commas: 'With commas between them.',
  },
  zh: {
    create: '创建小队',
    createText: '常驻小队有看板和聊天室，但不依附于委托。你将担任队长。',
    submit: '创建',
    edit: '编辑',
    editTitle: '编辑小队',
    name: '名称',
    description: '描述',
    size: '人数上限',
    sizeHint: '包括队长。',
    lookingFor: '招募角色',
    skills: '技能',
    commas: '用逗号分隔。',
  },
})

function listingIn(entries: Entries): PartyCreateInput {
  return {
    name: entries.text('name'),
    description: entries.optional('description') ?? null,
    maxSize: entries.whole('size'),
    lookingFor: entries.list('lookingFor'),
    requiredSkills: entries.list('skills'),
  }
}

function ListingFields({ party }: { party?: PartyDetailFragment }): ReactNode {
  return (
    <>
      <TextField name="name" label={words.name} defaultValue={party?.name} required />
      <TextArea
        name="description"
        label={words.description}
        defaultValue={party?.description ?? ''}
      />
      <TextField
        name="lookingFor"
        label={words.lookingFor}
        hint={words.commas}
        defaultValue={party?.lookingFor.join(', ')}
      />
      <FieldRow>
        <TextField
          name="skills"
          label={words.skills}
          hint={words.commas}
          defaultValue={party?.requiredSkills.join(', ')}
        />
        <TextField
          name="size"
          label={words.size}
          hint={words.sizeHint}
          inputMode="numeric"
          defaultValue={party?.maxSize ?? USUAL_SIZE}
        />
      </FieldRow>
    </>
  )
}

export function CreateParty(): ReactNode {
  const { act } = useSession()
  const [, navigate] = useLocation()

  async function create(entries: Entries): Promise<void> {
    const { party } = await act(mutations.partyCreate, { input: listingIn(entries) })
    if (party) navigate(paths.party(party))
  }
  const opener = (
    <>
      <Plus />
      {words.create}
    </>
  )
  return (
    <FormDialog
      opener={opener}
      variant="primary"
      title={words.create}
      description={words.createText}
      submit={words.submit}
      onSubmit={create}
    >
      <ListingFields />
    </FormDialog>
  )
}

export function EditParty({ party }: { party: PartyDetailFragment }): ReactNode {
  const { act } = useSession()

  function save(entries: Entries, { read, ifEdited }: Edit<PartyDetailFragment>): Promise<unknown> {
    const listing = listingIn(entries)
    const input = {
      name: ifEdited(listing.name, 'name'),
      description: ifEdited(listing.description, 'description'),
      maxSize: ifEdited(listing.maxSize, 'size'),
      lookingFor: ifEdited(listing.lookingFor, 'lookingFor'),
      requiredSkills: ifEdited(listing.requiredSkills, 'skills'),
    }
    return act(mutations.partyUpdate, { id: read.id, revision: read.revision, input })
  }
  return (
    <EditDialog
      opener={words.edit}
      variant="quiet"
      title={words.editTitle}
      subject={party}
      onSave={save}
    >
      {(read) => <ListingFields party={read} />}
    </EditDialog>
  )
}
