-- CreateEnum
CREATE TYPE "chat_delivery_kind" AS ENUM ('NOTICE', 'MESSAGE', 'COLLABORATION', 'APPROVAL', 'GAP');

-- CreateTable
CREATE TABLE "chat_cursors" (
    "app_id" TEXT NOT NULL,
    "position" BIGINT NOT NULL,

    CONSTRAINT "chat_cursors_pkey" PRIMARY KEY ("app_id")
);

-- CreateTable
CREATE TABLE "chat_lanes" (
    "id" UUID NOT NULL,
    "app_id" TEXT NOT NULL,
    "is_direct" BOOLEAN NOT NULL,
    "address" TEXT NOT NULL,
    "lease_id" UUID,
    "quiet_until" TIMESTAMPTZ(3),
    "failures" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "chat_lanes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "chat_deliveries" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "lane_id" UUID NOT NULL,
    "kind" "chat_delivery_kind" NOT NULL,
    "content" JSONB,
    "subject_id" UUID,
    "is_update" BOOLEAN NOT NULL DEFAULT false,
    "called_ids" UUID[] DEFAULT ARRAY[]::UUID[],
    "pieces_sent" INTEGER NOT NULL DEFAULT 0,
    "refusals" INTEGER NOT NULL DEFAULT 0,
    "queued_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "chat_deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "chat_receipts" (
    "app_id" TEXT NOT NULL,
    "chat_message_id" TEXT NOT NULL,
    "lane_id" UUID NOT NULL,
    "kind" "chat_delivery_kind" NOT NULL,
    "subject_id" UUID NOT NULL,
    "digest" TEXT,
    "sent_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "chat_receipts_pkey" PRIMARY KEY ("app_id","chat_message_id")
);

-- CreateTable
CREATE TABLE "chat_calls" (
    "item_id" UUID NOT NULL,
    "group_id" UUID NOT NULL,
    "app_id" TEXT NOT NULL,

    CONSTRAINT "chat_calls_pkey" PRIMARY KEY ("app_id","item_id")
);

-- CreateTable
CREATE TABLE "quest_origins" (
    "quest_id" UUID NOT NULL,
    "party_id" UUID NOT NULL,

    CONSTRAINT "quest_origins_pkey" PRIMARY KEY ("quest_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "chat_lanes_app_id_is_direct_address_key" ON "chat_lanes"("app_id", "is_direct", "address");

-- CreateIndex
CREATE INDEX "chat_deliveries_lane_id_position_idx" ON "chat_deliveries"("lane_id", "position");

-- CreateIndex
CREATE INDEX "chat_deliveries_queued_at_idx" ON "chat_deliveries"("queued_at");

-- CreateIndex
CREATE INDEX "chat_receipts_subject_id_idx" ON "chat_receipts"("subject_id");

-- CreateIndex
CREATE INDEX "chat_receipts_sent_at_idx" ON "chat_receipts"("sent_at");

-- AddForeignKey
ALTER TABLE "chat_deliveries" ADD CONSTRAINT "chat_deliveries_lane_id_fkey" FOREIGN KEY ("lane_id") REFERENCES "chat_lanes"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
