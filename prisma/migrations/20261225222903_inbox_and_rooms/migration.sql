-- CreateEnum
CREATE TYPE "collaboration_mode" AS ENUM ('PARALLEL', 'SERIAL');

-- CreateEnum
CREATE TYPE "collaboration_status" AS ENUM ('OPEN', 'SUMMING_UP', 'CLOSED');

-- CreateEnum
CREATE TYPE "inbox_hold" AS ENUM ('BRAKE', 'WAKE_LIMIT', 'STOP', 'MUTE', 'RELAY');

-- CreateEnum
CREATE TYPE "relay_status" AS ENUM ('RUNNING', 'COMPLETED', 'ENDED');

-- CreateEnum
CREATE TYPE "turn_status" AS ENUM ('WAITING', 'SPEAKING', 'SPOKEN', 'SKIPPED');

-- AlterTable
ALTER TABLE "messages" ADD COLUMN     "hops" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "mention_ids" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "quiet" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "redacted_at" TIMESTAMPTZ(3),
ADD COLUMN     "reply_to_id" UUID,
ADD COLUMN     "search_terms" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "rooms" ADD COLUMN     "braked_at" TIMESTAMPTZ(3),
ADD COLUMN     "default_responder_id" UUID,
ADD COLUMN     "first_id" UUID,
ADD COLUMN     "hops" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "most_responders" INTEGER NOT NULL DEFAULT 3,
ADD COLUMN     "reader_ids" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "second_id" UUID,
ADD COLUMN     "stopped" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "turn_limit" INTEGER NOT NULL DEFAULT 20;

-- AlterTable
ALTER TABLE "tasks" ADD COLUMN     "collaboration_id" UUID;

-- CreateTable
CREATE TABLE "collaborations" (
    "id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "party_epoch" INTEGER NOT NULL,
    "message_id" UUID NOT NULL,
    "opener_id" UUID NOT NULL,
    "mode" "collaboration_mode" NOT NULL,
    "status" "collaboration_status" NOT NULL DEFAULT 'OPEN',
    "agent_ids" UUID[],
    "awaited_ids" UUID[],
    "answered_ids" UUID[] DEFAULT ARRAY[]::UUID[],
    "seconds" INTEGER NOT NULL,
    "due_at" TIMESTAMPTZ(3),
    "summary_message_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "collaborations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "inbox_items" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "recipient_id" UUID NOT NULL,
    "on_behalf_of_id" UUID,
    "cause" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "room_id" UUID,
    "message_id" UUID,
    "party_id" UUID,
    "quest_id" UUID,
    "task_id" UUID,
    "approval_id" UUID,
    "delegation_id" UUID,
    "relay_id" UUID,
    "collaboration_id" UUID,
    "hops" INTEGER NOT NULL DEFAULT 0,
    "chain_id" UUID,
    "charged_to_id" UUID,
    "holds" "inbox_hold"[],
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "delivered_at" TIMESTAMPTZ(3),
    "acknowledged_at" TIMESTAMPTZ(3),

    CONSTRAINT "inbox_items_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "wake_limits" (
    "agent_id" UUID NOT NULL,
    "per_hour" INTEGER NOT NULL,
    "reached_at" TIMESTAMPTZ(3),
    "released_at" TIMESTAMPTZ(3),

    CONSTRAINT "wake_limits_pkey" PRIMARY KEY ("agent_id")
);

-- CreateTable
CREATE TABLE "server_presences" (
    "server_id" UUID NOT NULL,
    "actor_ids" UUID[],
    "alive_until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "server_presences_pkey" PRIMARY KEY ("server_id")
);

-- CreateTable
CREATE TABLE "sightings" (
    "actor_id" UUID NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sightings_pkey" PRIMARY KEY ("actor_id")
);

-- CreateTable
CREATE TABLE "relays" (
    "id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "party_epoch" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,
    "status" "relay_status" NOT NULL DEFAULT 'RUNNING',
    "starter_id" UUID NOT NULL,
    "turn_seconds" INTEGER NOT NULL,
    "turn_ends_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),
    "ended_by_id" UUID,

    CONSTRAINT "relays_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "relay_turns" (
    "relay_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "speaker_id" UUID NOT NULL,
    "stance" TEXT,
    "round" INTEGER NOT NULL,
    "stage" TEXT,
    "closing" BOOLEAN NOT NULL,
    "status" "turn_status" NOT NULL DEFAULT 'WAITING',
    "message_id" UUID,

    CONSTRAINT "relay_turns_pkey" PRIMARY KEY ("relay_id","position")
);

-- CreateTable
CREATE TABLE "room_agents" (
    "room_id" UUID NOT NULL,
    "agent_id" UUID NOT NULL,
    "muted" BOOLEAN NOT NULL DEFAULT false,
    "keywords" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "room_agents_pkey" PRIMARY KEY ("room_id","agent_id")
);

-- CreateTable
CREATE TABLE "watermarks" (
    "room_id" UUID NOT NULL,
    "actor_id" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,

    CONSTRAINT "watermarks_pkey" PRIMARY KEY ("room_id","actor_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "collaborations_message_id_key" ON "collaborations"("message_id");

-- CreateIndex
CREATE INDEX "collaborations_party_id_status_id_idx" ON "collaborations"("party_id", "status", "id");

-- CreateIndex
CREATE INDEX "inbox_items_recipient_id_position_idx" ON "inbox_items"("recipient_id", "position") WHERE (acknowledged_at IS NULL);

-- CreateIndex
CREATE INDEX "inbox_items_recipient_id_delivered_at_position_idx" ON "inbox_items"("recipient_id", "delivered_at", "position");

-- CreateIndex
CREATE INDEX "inbox_items_room_id_position_idx" ON "inbox_items"("room_id", "position") WHERE (delivered_at IS NULL);

-- CreateIndex
CREATE INDEX "inbox_items_room_id_delivered_at_idx" ON "inbox_items"("room_id", "delivered_at") WHERE (hops > 0);

-- CreateIndex
CREATE INDEX "inbox_items_message_id_idx" ON "inbox_items"("message_id") WHERE (message_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "inbox_items_chain_id_idx" ON "inbox_items"("chain_id") WHERE (chain_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "inbox_items_charged_to_id_created_at_idx" ON "inbox_items"("charged_to_id", "created_at") WHERE (charged_to_id IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "inbox_items_recipient_id_cause_key" ON "inbox_items"("recipient_id", "cause");

-- CreateIndex
CREATE INDEX "sightings_seen_at_idx" ON "sightings"("seen_at");

-- CreateIndex
CREATE INDEX "relays_party_id_id_idx" ON "relays"("party_id", "id");

-- CreateIndex
CREATE INDEX "relays_starter_id_created_at_idx" ON "relays"("starter_id", "created_at");

-- CreateIndex
CREATE UNIQUE INDEX "relays_one_running" ON "relays"("party_id") WHERE (status = 'RUNNING'::relay_status);

-- CreateIndex
CREATE UNIQUE INDEX "relay_turns_one_floor" ON "relay_turns"("relay_id") WHERE (status = 'SPEAKING'::turn_status);

-- CreateIndex
CREATE INDEX "messages_search_terms_idx" ON "messages" USING GIN ("search_terms");

-- CreateIndex
CREATE INDEX "rooms_reader_ids_idx" ON "rooms" USING GIN ("reader_ids");

-- CreateIndex
CREATE UNIQUE INDEX "rooms_first_id_second_id_key" ON "rooms"("first_id", "second_id");

-- CreateIndex
CREATE INDEX "tasks_collaboration_id_idx" ON "tasks"("collaboration_id") WHERE (collaboration_id IS NOT NULL);

-- AddForeignKey
ALTER TABLE "collaborations" ADD CONSTRAINT "collaborations_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_recipient_id_fkey" FOREIGN KEY ("recipient_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "inbox_items" ADD CONSTRAINT "inbox_items_message_id_fkey" FOREIGN KEY ("message_id") REFERENCES "messages"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "relays" ADD CONSTRAINT "relays_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "relay_turns" ADD CONSTRAINT "relay_turns_relay_id_fkey" FOREIGN KEY ("relay_id") REFERENCES "relays"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_agents" ADD CONSTRAINT "room_agents_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "watermarks" ADD CONSTRAINT "watermarks_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_collaboration_id_fkey" FOREIGN KEY ("collaboration_id") REFERENCES "collaborations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What Prisma's schema cannot express

INSERT INTO rooms (id, kind) VALUES ('00000000-0000-7000-8000-000000000001', 'HALL');

ALTER TABLE rooms
  ADD CONSTRAINT rooms_party_has_party CHECK ((kind = 'PARTY') = (party_id IS NOT NULL)),
  ADD CONSTRAINT rooms_direct_has_two_sides CHECK ((kind = 'DIRECT') = coalesce(first_id < second_id, false));

ALTER TABLE messages ADD CONSTRAINT messages_redacted_is_empty
  CHECK (redacted_at IS NULL OR (text = '' AND cardinality(search_terms) = 0));

ALTER TABLE inbox_items
  ADD CONSTRAINT inbox_items_held_or_delivered CHECK ((cardinality(holds) = 0) = (delivered_at IS NOT NULL)),
  ADD CONSTRAINT inbox_items_delivered_first CHECK (acknowledged_at IS NULL OR delivered_at IS NOT NULL);

ALTER TABLE relays ADD CONSTRAINT relays_ended_has_time CHECK ((status = 'RUNNING') = (ended_at IS NULL));
