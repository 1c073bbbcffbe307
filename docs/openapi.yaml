openapi: 3.0.3
info:
  title: Schocken League
  version: '1'
  description: Records a Schocken club's games, and keeps its standings and its books.
paths:
  /api/v1/auth/account/:
    post:
      operationId: auth_account_create
      description: Sets one's own user name, password or address. A device gives name
        and password.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChangeRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedAccount'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/codes/:
    post:
      operationId: auth_codes_create
      description: Makes a code that signs one other device in, within ten minutes.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCodeRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Code'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/data/:
    post:
      operationId: auth_data_create
      description: All that is stored about the user and the user's players. Five
        times in 15 minutes.
      tags:
      - auth
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/devices/:
    get:
      operationId: auth_devices_list
      description: The browsers and tokens by which the user is signed in.
      tags:
      - auth
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Devices'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/devices/{id}/:
    delete:
      operationId: auth_devices_destroy
      description: Ends one of them. An id that is not, or no longer, among them changes
        nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - auth
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/join/:
    post:
      operationId: auth_join_create
      description: Signs a new device in with an invitation's code.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/login/:
    post:
      operationId: auth_login_create
      description: Signs in with a password.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/logout/:
    post:
      operationId: auth_logout_create
      description: Revokes the token that the request carries.
      tags:
      - auth
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/me/:
    get:
      operationId: auth_me_retrieve
      description: The signed-in user's clubs, roles and players.
      tags:
      - auth
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/recover/:
    post:
      operationId: auth_recover_create
      description: Mails a link for a new password. The answer is the same without
        such an account.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoveryRequest'
        required: true
      security:
      - {}
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/auth/redeem/:
    post:
      operationId: auth_redeem_create
      description: Signs in with a code from another device.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RedeemRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/bank-accounts/:
    get:
      operationId: bank_accounts_list
      description: The kitty's account, one a club.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - bank-accounts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBankAccountList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: bank_accounts_create
      description: The kitty's account, one a club.
      tags:
      - bank-accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BankAccountRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankAccount'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankAccount'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/bank-accounts/{id}/:
    get:
      operationId: bank_accounts_retrieve
      description: The kitty's account, one a club.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - bank-accounts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankAccount'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: bank_accounts_partial_update
      description: The kitty's account, one a club.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - bank-accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBankAccountRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankAccount'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: bank_accounts_destroy
      description: The kitty's account, one a club.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - bank-accounts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/closings/:
    get:
      operationId: closings_list
      description: Closes an evening. Closing it again replaces the marks and keeps
        the roster.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: evening
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - closings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedListedClosingList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: closings_create
      description: Closes an evening. Closing it again replaces the marks and keeps
        the roster.
      tags:
      - closings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClosingRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Closing'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Closing'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/closings/{id}/:
    get:
      operationId: closings_retrieve
      description: Closes an evening. Closing it again replaces the marks and keeps
        the roster.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - closings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Closing'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/closings/{id}/withdraw/:
    post:
      operationId: closings_withdraw_create
      description: Reopens the evening, and takes back what absence cost.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - closings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Closing'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/:
    get:
      operationId: clubs_list
      description: The user's clubs. Superusers create clubs. New `house_rules` replace
        the old ones whole.
      parameters:
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: clubs_create
      description: The user's clubs. Superusers create clubs. New `house_rules` replace
        the old ones whole.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/archive/:
    get:
      operationId: clubs_archive_retrieve
      description: The whole club, for `schocken restore_club`. For owners.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/gzip:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/exports/{table}.{kind}:
    get:
      operationId: clubs_export
      description: Standings, games, a player's statement or the cash report, for
        a spreadsheet.
      parameters:
      - in: query
        name: first
        schema:
          type: string
          format: date
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: query
        name: last
        schema:
          type: string
          format: date
      - in: query
        name: player
        schema:
          type: string
          format: uuid
        description: For a statement.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
      - in: path
        name: table
        schema:
          type: string
          enum:
          - cash-report
          - games
          - standings
          - statement
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/:
    get:
      operationId: clubs_retrieve
      description: The user's clubs. Superusers create clubs. New `house_rules` replace
        the old ones whole.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: clubs_partial_update
      description: The user's clubs. Superusers create clubs. New `house_rules` replace
        the old ones whole.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedClubRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/balances/:
    get:
      operationId: clubs_balances_retrieve
      description: Who owes whom, netted per pair and unit. A party of null is the
        kitty.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: player
        schema:
          type: string
          format: uuid
        description: Only what this player owes or is owed.
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Balances'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/cash-report/:
    get:
      operationId: clubs_cash_report_retrieve
      description: The cash box and what is owed to the kitty, between any two days.
      parameters:
      - in: query
        name: first
        schema:
          type: string
          format: date
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: last
        schema:
          type: string
          format: date
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashReport'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/course/:
    get:
      operationId: clubs_course_retrieve
      description: Each player's rank and points after each evening.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: last
        schema:
          type: integer
          maximum: 100000
          minimum: 1
        description: Only the last so many evenings.
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Course'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/hands/:
    get:
      operationId: clubs_hands_list
      description: The club's hands, best first, with their names and worth.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRankedHandList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/standings/:
    get:
      operationId: clubs_standings_retrieve
      description: The table, best first. Players without a rank come last.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/clubs/{id}/statistics/:
    get:
      operationId: clubs_statistics_retrieve
      description: Every player's figures, and the records.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/conversions/:
    get:
      operationId: conversions_list
      description: Turns an `amount` of drinks or own units that is owed into cents,
        at `price` for each.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - conversions
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedConversionList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: conversions_create
      description: Turns an `amount` of drinks or own units that is owed into cents,
        at `price` for each.
      tags:
      - conversions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConversionRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Conversion'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Conversion'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/conversions/{id}/:
    get:
      operationId: conversions_retrieve
      description: Turns an `amount` of drinks or own units that is owed into cents,
        at `price` for each.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - conversions
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Conversion'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/evenings/:
    get:
      operationId: evenings_list
      description: Evenings, latest first. Editing the date moves the games with it.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: date
        schema:
          type: string
          format: date
      - in: query
        name: date__gte
        schema:
          type: string
          format: date
      - in: query
        name: date__lte
        schema:
          type: string
          format: date
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEveningList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: evenings_create
      description: Evenings, latest first. Editing the date moves the games with it.
      tags:
      - evenings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EveningRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evening'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evening'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/evenings/{id}/:
    get:
      operationId: evenings_retrieve
      description: Evenings, latest first. Editing the date moves the games with it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evening'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: evenings_partial_update
      description: Evenings, latest first. Editing the date moves the games with it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - evenings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEveningRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evening'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/evenings/{id}/bill/:
    get:
      operationId: evenings_bill_retrieve
      description: All that the evening's date costs, line by line, as it stands now.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bill'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/evenings/{id}/points/:
    get:
      operationId: evenings_points_retrieve
      description: The lines that made one player's points on this date, game by game.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: player
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: 'By its formula. Default: by par.'
      tags:
      - evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PointsByGame'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/evenings/{id}/standings/:
    get:
      operationId: evenings_standings_retrieve
      description: The games of this evening's date, ranked by par or by a season's
        formula.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: 'By its formula. Default: by par.'
      tags:
      - evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/evenings/{id}/statistics/:
    get:
      operationId: evenings_statistics_retrieve
      description: The figures of this evening's date.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/evenings/{id}/summary/:
    get:
      operationId: evenings_summary_retrieve
      description: The evening in a few lines for the group chat, as it stands now.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Summary'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/expenses/:
    get:
      operationId: expenses_list
      description: 'Cents that the kitty spent: from box or bank, or laid out by the
        `creditor`.'
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - expenses
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedExpenseList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: expenses_create
      description: 'Cents that the kitty spent: from box or bank, or laid out by the
        `creditor`.'
      tags:
      - expenses
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExpenseRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Expense'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Expense'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/expenses/{id}/:
    get:
      operationId: expenses_retrieve
      description: 'Cents that the kitty spent: from box or bank, or laid out by the
        `creditor`.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - expenses
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Expense'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/fine-types/:
    get:
      operationId: fine_types_list
      description: The catalogue of fines. An edit leaves the fines already given
        as they are.
      parameters:
      - in: query
        name: active
        schema:
          type: boolean
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - fine-types
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFineTypeList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: fine_types_create
      description: The catalogue of fines. An edit leaves the fines already given
        as they are.
      tags:
      - fine-types
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FineTypeRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FineType'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FineType'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/fine-types/{id}/:
    get:
      operationId: fine_types_retrieve
      description: The catalogue of fines. An edit leaves the fines already given
        as they are.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - fine-types
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FineType'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: fine_types_partial_update
      description: The catalogue of fines. An edit leaves the fines already given
        as they are.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - fine-types
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFineTypeRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FineType'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/fines/:
    get:
      operationId: fines_list
      description: Send `quantity` only for a fine per unit or in steps, and `amount`
        only for a free one.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: evening
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      - in: query
        name: player
        schema:
          type: string
          format: uuid
      tags:
      - fines
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFineList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: fines_create
      description: Send `quantity` only for a fine per unit or in steps, and `amount`
        only for a free one.
      tags:
      - fines
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FineRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fine'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fine'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/fines/{id}/:
    get:
      operationId: fines_retrieve
      description: Send `quantity` only for a fine per unit or in steps, and `amount`
        only for a free one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - fines
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fine'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/fines/{id}/withdraw/:
    post:
      operationId: fines_withdraw_create
      description: Takes the fine back. The ledger shows both.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - fines
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fine'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/:
    get:
      operationId: games_list
      description: Games, in the order in which they were played.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: evening
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      - in: query
        name: player
        schema:
          type: string
          format: uuid
      - in: query
        name: status
        schema:
          type: string
          x-spec-enum-id: 810ccef3d9b3650c
          enum:
          - finished
          - playing
          - void
        description: |-
          * `playing` - playing
          * `finished` - finished
          * `void` - void
      tags:
      - games
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: games_create
      description: Games, in the order in which they were played.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{id}/:
    get:
      operationId: games_retrieve
      description: The game now. Poll it with `If-None-Match`.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - games
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '304':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{id}/entries/:
    get:
      operationId: games_entries_list
      description: 'The log: every entry as it was made, retracted ones too, with
        who and when.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - games
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLoggedEntryList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: games_entries_create
      description: Posts one entry, or a list that is taken whole or not at all.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntriesRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{id}/rolls/:
    get:
      operationId: games_rolls_list
      description: Every roll in force, as amended.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - games
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRollList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: games_rolls_create
      description: Posts a roll, and answers with the game.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRollRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{id}/text/:
    get:
      operationId: games_text_retrieve
      description: The entries in force, in the notation. POST `games/` reads it back.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - games
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameText'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/imports/:
    get:
      operationId: imports_list
      description: Lists and reads the rows of the user's clubs.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - imports
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedImportList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: imports_create
      description: Reads a file of games or opening balances. 201 means that something
        was stored.
      tags:
      - imports
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/imports/{id}/:
    get:
      operationId: imports_retrieve
      description: Lists and reads the rows of the user's clubs.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - imports
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/imports/{id}/take-back/:
    post:
      operationId: imports_take_back_create
      description: Voids the import's games and reverses its opening balances.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - imports
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/incomes/:
    get:
      operationId: incomes_list
      description: 'Cents that nobody owed, such as a donation: in box or bank, or
        held by the `debtor`.'
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - incomes
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedIncomeList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: incomes_create
      description: 'Cents that nobody owed, such as a donation: in box or bank, or
        held by the `debtor`.'
      tags:
      - incomes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/IncomeRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Income'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Income'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/incomes/{id}/:
    get:
      operationId: incomes_retrieve
      description: 'Cents that nobody owed, such as a donation: in box or bank, or
        held by the `debtor`.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - incomes
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Income'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/invitations/:
    get:
      operationId: invitations_list
      description: Links to join a club. `code` and `url` are shown once; DELETE revokes
        the link.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - invitations
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedInvitationList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: invitations_create
      description: Links to join a club. `code` and `url` are shown once; DELETE revokes
        the link.
      tags:
      - invitations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/invitations/{id}/:
    get:
      operationId: invitations_retrieve
      description: Links to join a club. `code` and `url` are shown once; DELETE revokes
        the link.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - invitations
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: invitations_destroy
      description: Links to join a club. `code` and `url` are shown once; DELETE revokes
        the link.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - invitations
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/ledger/:
    get:
      operationId: ledger_list
      description: Every row ever booked, newest first. The debtor owes the creditor
        `amount` more.
      parameters:
      - in: query
        name: cause
        schema:
          type: string
          x-spec-enum-id: 9d15d80c94c5abdd
          enum:
          - absence
          - conversion
          - dues
          - durchmarsch
          - evenings
          - expense
          - finals
          - finals_survived
          - fine
          - fines
          - games
          - games_survived
          - guest_cap
          - guest_fee
          - halves
          - halves_survived
          - hand
          - hands
          - income
          - lost_final
          - lost_game
          - lost_half
          - mat
          - opening
          - out
          - payment
          - penalties
          - place_1
          - place_2
          - place_3
          - place_4
          - place_5
          - pot
          - round
          - rounds_lost
          - rounds_won
          - schock_aus
          - schock_aus_first_throw
          - schock_aus_survived
          - transfer
          - unplaced
        description: |-
          * `lost_game` - Lost game
          * `lost_half` - Lost half
          * `lost_final` - Lost final
          * `durchmarsch` - Durchmarsch
          * `mat` - Mat taken
          * `schock_aus` - Schock aus
          * `hand` - Named hand
          * `evenings` - Evenings attended
          * `games` - Games played
          * `halves` - Halves played
          * `halves_survived` - Halves survived
          * `finals` - Finals played
          * `finals_survived` - Finals survived
          * `games_survived` - Games survived
          * `schock_aus_first_throw` - Schock aus with the first throw
          * `schock_aus_survived` - Survived another's Schock aus
          * `out` - Order of getting out
          * `rounds_lost` - Rounds lost
          * `rounds_won` - Rounds won
          * `penalties` - Penalty mats
          * `hands` - Hands thrown
          * `fines` - Fines
          * `place_1` - First of an evening
          * `place_2` - Second of an evening
          * `place_3` - Third of an evening
          * `place_4` - Fourth of an evening
          * `place_5` - Fifth of an evening
          * `unplaced` - There, but not among the first five
          * `pot` - Pot won
          * `fine` - Fine
          * `guest_fee` - Guest fee
          * `guest_cap` - Above the limit for guests
          * `absence` - Absence
          * `dues` - Monthly dues
          * `payment` - Payment
          * `round` - Bought the round
          * `conversion` - Conversion to money
          * `opening` - Opening balance
          * `expense` - Expense
          * `income` - Income
          * `transfer` - Transfer between box and bank
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: date
        schema:
          type: string
          format: date
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      - in: query
        name: source
        schema:
          type: string
          format: uuid
      tags:
      - ledger
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLedgerEntryList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/memberships/:
    get:
      operationId: memberships_list
      description: |-
        The users and devices that have access to a club.

        DELETE revokes one, and the open invitations that it made or joined by.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - memberships
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMembershipList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/memberships/{id}/:
    get:
      operationId: memberships_retrieve
      description: |-
        The users and devices that have access to a club.

        DELETE revokes one, and the open invitations that it made or joined by.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - memberships
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: memberships_partial_update
      description: |-
        The users and devices that have access to a club.

        DELETE revokes one, and the open invitations that it made or joined by.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - memberships
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMembershipRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: memberships_destroy
      description: |-
        The users and devices that have access to a club.

        DELETE revokes one, and the open invitations that it made or joined by.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - memberships
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/opening-balances/:
    get:
      operationId: opening_balances_list
      description: 'A debt from before these books. With both parties null: the cents
        in box or bank.'
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - opening-balances
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOpeningBalanceList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: opening_balances_create
      description: 'A debt from before these books. With both parties null: the cents
        in box or bank.'
      tags:
      - opening-balances
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpeningBalanceRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpeningBalance'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpeningBalance'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/opening-balances/{id}/:
    get:
      operationId: opening_balances_retrieve
      description: 'A debt from before these books. With both parties null: the cents
        in box or bank.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - opening-balances
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpeningBalance'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/payments/:
    get:
      operationId: payments_list
      description: The debtor pays; any excess turns the balance round. A party of
        null is the kitty.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - payments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPaymentList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: payments_create
      description: The debtor pays; any excess turns the balance round. A party of
        null is the kitty.
      tags:
      - payments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaymentRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/payments/{id}/:
    get:
      operationId: payments_retrieve
      description: The debtor pays; any excess turns the balance round. A party of
        null is the kitty.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - payments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/periods/:
    get:
      operationId: periods_list
      description: Times of membership. They decide who owes dues and who can be absent.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      - in: query
        name: player
        schema:
          type: string
          format: uuid
      tags:
      - periods
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPeriodList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: periods_create
      description: Times of membership. They decide who owes dues and who can be absent.
      tags:
      - periods
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PeriodRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Period'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Period'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/periods/{id}/:
    get:
      operationId: periods_retrieve
      description: Times of membership. They decide who owes dues and who can be absent.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - periods
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Period'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: periods_partial_update
      description: Times of membership. They decide who owes dues and who can be absent.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - periods
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPeriodRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Period'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: periods_destroy
      description: Times of membership. They decide who owes dues and who can be absent.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - periods
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/:
    get:
      operationId: players_list
      description: A club's players. The list leaves out spellings that were merged
        into another.
      parameters:
      - in: query
        name: active
        schema:
          type: boolean
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: guest
        schema:
          type: boolean
      - in: query
        name: name
        schema:
          type: string
        description: Or a nickname, in any spelling.
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: players_create
      description: A club's players. The list leaves out spellings that were merged
        into another.
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/:
    get:
      operationId: players_retrieve
      description: A club's players. The list leaves out spellings that were merged
        into another.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: players_partial_update
      description: A club's players. The list leaves out spellings that were merged
        into another.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayerRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/anonymise/:
    post:
      operationId: players_anonymise_create
      description: Forgets this player's names and devices, for good.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/bank-transfer/:
    get:
      operationId: players_bank_transfer_retrieve
      description: The transfer that clears what the player owes the kitty, with its
        EPC QR code.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankTransfer'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/make-member/:
    post:
      operationId: players_make_member_create
      description: Makes a guest a member, from today or from `since`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakeMemberRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/mentions/:
    get:
      operationId: players_mentions_retrieve
      description: The notes that name this player. Ask before anonymising, which
        forgets the name.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mentions'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/merge/:
    post:
      operationId: players_merge_create
      description: Merges this player into another, for good. Answers with the one
        that remains.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/points/:
    get:
      operationId: players_points_retrieve
      description: The lines that made this player's points, for 20 of the club's
        evenings at a time.
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date
        description: Only evenings before this date.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: 'Default: all time.'
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PointsByEvening'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/statement/:
    get:
      operationId: players_statement_retrieve
      description: A player's lines, oldest first; without dates, of the last 90 days.
      parameters:
      - in: query
        name: first
        schema:
          type: string
          format: date
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: last
        schema:
          type: string
          format: date
      - in: query
        name: other
        schema:
          type: string
          minLength: 1
        description: Only the debt with this player, or with `kitty`.
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: unit
        schema:
          type: string
          minLength: 1
          maxLength: 20
        description: Only this unit.
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statement'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{id}/statistics/:
    get:
      operationId: players_statistics_retrieve
      description: One player's figures, and the records that they hold.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: 'Default: all time.'
      tags:
      - players
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerReport'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/presets/:
    get:
      operationId: presets_list
      description: The presets, each with all its house rules.
      parameters:
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - presets
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPresetList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/public-links/:
    get:
      operationId: public_links_list
      description: A link that shows the club's leaderboards without a sign-in. DELETE
        revokes it.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - public-links
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPublicLinkList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: public_links_create
      description: A link that shows the club's leaderboards without a sign-in. DELETE
        revokes it.
      tags:
      - public-links
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PublicLinkRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLink'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLink'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/public-links/{id}/:
    get:
      operationId: public_links_retrieve
      description: A link that shows the club's leaderboards without a sign-in. DELETE
        revokes it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - public-links
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLink'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: public_links_destroy
      description: A link that shows the club's leaderboards without a sign-in. DELETE
        revokes it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - public-links
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/reversals/:
    get:
      operationId: reversals_list
      description: Takes back a voucher of any kind.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - reversals
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReversalList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: reversals_create
      description: Takes back a voucher of any kind.
      tags:
      - reversals
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReversalRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reversal'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reversal'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/reversals/{id}/:
    get:
      operationId: reversals_retrieve
      description: Takes back a voucher of any kind.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - reversals
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reversal'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/rounds-bought/:
    get:
      operationId: rounds_bought_list
      description: 'The debtor bought a round: one drink less is owed to each of the
        players.'
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - rounds-bought
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRoundBoughtList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: rounds_bought_create
      description: 'The debtor bought a round: one drink less is owed to each of the
        players.'
      tags:
      - rounds-bought
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundBoughtRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundBought'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundBought'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/rounds-bought/{id}/:
    get:
      operationId: rounds_bought_retrieve
      description: 'The debtor bought a round: one drink less is owed to each of the
        players.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - rounds-bought
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundBought'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/:
    get:
      operationId: seasons_list
      description: A range of dates with a table. Seasons may overlap.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: seasons_create
      description: A range of dates with a table. Seasons may overlap.
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/:
    get:
      operationId: seasons_retrieve
      description: A range of dates with a table. Seasons may overlap.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: seasons_partial_update
      description: A range of dates with a table. Seasons may overlap.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: seasons_destroy
      description: A range of dates with a table. Seasons may overlap.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/cash-report/:
    get:
      operationId: seasons_cash_report_retrieve
      description: The cash box and what is owed to the kitty, over the season's days.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashReport'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/close/:
    post:
      operationId: seasons_close_create
      description: Freezes the table. The season's games cannot change until it is
        reopened.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonNoteRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/course/:
    get:
      operationId: seasons_course_retrieve
      description: Each player's rank and points after each evening.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - in: query
        name: last
        schema:
          type: integer
          maximum: 100000
          minimum: 1
        description: Only the last so many evenings.
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Course'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/log/:
    get:
      operationId: seasons_log_list
      description: Who closed and reopened the season, oldest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonLogLineList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/preview/:
    post:
      operationId: seasons_preview_create
      description: The table as it is, and as these changes would make it. Nothing
        is stored.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonTermsRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePreview'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/reopen/:
    post:
      operationId: seasons_reopen_create
      description: Allows corrections again.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonNoteRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/standings/:
    get:
      operationId: seasons_standings_retrieve
      description: The table, best first. Players without a rank come last.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{id}/statistics/:
    get:
      operationId: seasons_statistics_retrieve
      description: Every player's figures, and the records.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tariff-templates/:
    get:
      operationId: tariff_templates_list
      description: Common customs, whose `prices` and `pot_won_by` can be sent as
        a tariff's.
      tags:
      - tariff-templates
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/TariffTemplate'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tariffs/:
    get:
      operationId: tariffs_list
      description: Tariffs are never edited. A new one replaces one of the same date.
        Fees are in cents.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - tariffs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTariffList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: tariffs_create
      description: Tariffs are never edited. A new one replaces one of the same date.
        Fees are in cents.
      tags:
      - tariffs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TariffRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tariff'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tariff'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tariffs/{id}/:
    get:
      operationId: tariffs_retrieve
      description: Tariffs are never edited. A new one replaces one of the same date.
        Fees are in cents.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tariffs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tariff'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tariffs/{id}/withdraw/:
    post:
      operationId: tariffs_withdraw_create
      description: Takes the tariff back. The one that it replaced holds again, or
        else the one before.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tariffs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tariff'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tariffs/preview/:
    post:
      operationId: tariffs_preview_create
      description: Checks a tariff and tries it on the club's last evening. Nothing
        is stored.
      tags:
      - tariffs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TariffRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TariffPreview'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/transfers/:
    get:
      operationId: transfers_list
      description: Moves cents between box and bank. `method` says where they arrive.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - in: query
        name: creditor
        schema:
          type: string
          format: uuid
      - in: query
        name: debtor
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - transfers
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTransferList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: transfers_create
      description: Moves cents between box and bank. `method` says where they arrive.
      tags:
      - transfers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TransferRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/transfers/{id}/:
    get:
      operationId: transfers_retrieve
      description: Moves cents between box and bank. `method` says where they arrive.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - transfers
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/units/:
    get:
      operationId: units_list
      description: A club's own units. Wherever a `unit` is asked for, give `drink`,
        `cent` or such a `code`.
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
      - name: page
        in: query
        schema:
          type: integer
          minimum: 1
          default: 1
      - name: page_size
        in: query
        schema:
          type: integer
          minimum: 1
          default: 50
          maximum: 200
      tags:
      - units
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedUnitList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: units_create
      description: A club's own units. Wherever a `unit` is asked for, give `drink`,
        `cent` or such a `code`.
      tags:
      - units
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UnitRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unit'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unit'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/units/{id}/:
    get:
      operationId: units_retrieve
      description: A club's own units. Wherever a `unit` is asked for, give `drink`,
        `cent` or such a `code`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - units
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unit'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: units_partial_update
      description: A club's own units. Wherever a `unit` is asked for, give `drink`,
        `cent` or such a `code`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - units
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedUnitRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unit'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '408':
          $ref: '#/components/responses/408'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
components:
  schemas:
    AccountChangeRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 150
        password:
          type: string
          minLength: 1
          maxLength: 1000
        address:
          description: Counts once the link that is mailed to it has been opened.
            Empty removes it.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        current_password:
          type: string
          minLength: 1
          description: If there is one.
          maxLength: 1000
    Balance:
      type: object
      properties:
        debtor:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        creditor:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        unit:
          type: string
          readOnly: true
        amount:
          type: integer
          readOnly: true
        overdue:
          type: integer
          readOnly: true
          description: The part that is older than `due_days`.
      required:
      - amount
      - creditor
      - debtor
      - overdue
      - unit
    Balances:
      type: object
      properties:
        up_to_date:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
      required:
      - results
      - up_to_date
    BankAccount:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        holder:
          type: string
          title: Account holder
          maxLength: 70
        iban:
          type: string
          maxLength: 50
        bic:
          type: string
          description: Needed only outside the EU and the EEA, as in Switzerland or
            Britain.
          maxLength: 20
      required:
      - club
      - holder
      - iban
    BankAccountRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        holder:
          type: string
          minLength: 1
          title: Account holder
          maxLength: 70
        iban:
          type: string
          minLength: 1
          maxLength: 50
        bic:
          type: string
          description: Needed only outside the EU and the EEA, as in Switzerland or
            Britain.
          maxLength: 20
      required:
      - club
      - holder
      - iban
    BankTransfer:
      type: object
      description: The `amount` is in cents.
      properties:
        up_to_date:
          type: boolean
        svg:
          type: string
          description: Empty if the account allows no valid code.
        iban:
          type: string
        holder:
          type: string
        amount:
          type: integer
        text:
          type: string
        bic:
          type: string
      required:
      - amount
      - bic
      - holder
      - iban
      - svg
      - text
      - up_to_date
    Bill:
      type: object
      description: A party of null is the kitty. `pot` is what is in it now, or null
        without one.
      properties:
        date:
          type: string
          format: date
        lines:
          type: array
          items:
            $ref: '#/components/schemas/BillLine'
        pot:
          type: integer
          nullable: true
      required:
      - date
      - lines
      - pot
    BillLine:
      type: object
      properties:
        cause:
          type: string
        text:
          type: string
        game:
          type: string
          format: uuid
          nullable: true
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
        amount:
          type: integer
      required:
      - amount
      - cause
      - creditor
      - debtor
      - game
      - text
      - unit
    Breakdown:
      type: object
      properties:
        games:
          type: integer
        value:
          type: object
          additionalProperties:
            type: integer
          nullable: true
      required:
      - games
      - value
    CashLine:
      type: object
      properties:
        voucher:
          type: string
          format: uuid
        date:
          type: string
          format: date
        kind:
          type: string
        text:
          type: string
        amount:
          type: integer
        method:
          type: string
      required:
      - amount
      - date
      - kind
      - method
      - text
      - voucher
    CashReport:
      type: object
      description: |-
        opening_cash + brought_in + paid_in + incomes - paid_out - expenses = closing_cash, in cents.

        A line's amount is negative if it was spent. `laid_out` are the expenses that players paid for
        the kitty, and `collected` the incomes that they took. `box` and `bank` split the cash:
        opening + moved + transferred = closing. In each unit that is `owed`, opening + movements =
        closing = debtors; a movement's `late` part is for closed seasons.
      properties:
        up_to_date:
          type: boolean
        first:
          type: string
          format: date
        last:
          type: string
          format: date
        opening_cash:
          type: integer
        brought_in:
          type: integer
        paid_in:
          type: integer
        incomes:
          type: integer
        paid_out:
          type: integer
        expenses:
          type: integer
        closing_cash:
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/CashLine'
        box:
          $ref: '#/components/schemas/Holding'
        bank:
          $ref: '#/components/schemas/Holding'
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/CashLine'
        laid_out:
          type: integer
        laid_out_lines:
          type: array
          items:
            $ref: '#/components/schemas/CashLine'
        collected:
          type: integer
        collected_lines:
          type: array
          items:
            $ref: '#/components/schemas/CashLine'
        owed:
          type: array
          items:
            $ref: '#/components/schemas/OwedToKitty'
      required:
      - bank
      - box
      - brought_in
      - closing_cash
      - collected
      - collected_lines
      - expenses
      - first
      - incomes
      - laid_out
      - laid_out_lines
      - last
      - lines
      - opening_cash
      - owed
      - paid_in
      - paid_out
      - transfers
      - up_to_date
    CauseSum:
      type: object
      properties:
        cause:
          type: string
        text:
          type: string
        rules:
          type: array
          items:
            type: string
        unit:
          type: string
        amount:
          type: integer
      required:
      - amount
      - cause
      - rules
      - text
      - unit
    ChangedAccount:
      type: object
      properties:
        token:
          type: string
          nullable: true
          description: A new password ends all others.
        user:
          $ref: '#/components/schemas/Me'
      required:
      - token
      - user
    Closing:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        evening:
          type: string
          format: uuid
        excused:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
        present:
          type: array
          items:
            type: string
            format: uuid
          description: Came without playing.
          maxItems: 500
        roster:
          type: array
          items:
            type: string
            format: uuid
          readOnly: true
        withdrawn_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        summary:
          type: string
          readOnly: true
      required:
      - club
      - evening
      - roster
      - summary
      - withdrawn_at
    ClosingRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        evening:
          type: string
          format: uuid
        excused:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
        present:
          type: array
          items:
            type: string
            format: uuid
          description: Came without playing.
          maxItems: 500
      required:
      - club
      - evening
    Club:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 60
        house_rules:
          type: object
          properties:
            preset:
              type: string
              enum:
              - classic
              - championship
              - jule
            mats:
              type: integer
              minimum: 2
              maximum: 50
            mats_by_players:
              type: object
              properties:
                '2':
                  type: integer
                  minimum: 2
                  maximum: 50
                '3':
                  type: integer
                  minimum: 2
                  maximum: 50
                '4':
                  type: integer
                  minimum: 2
                  maximum: 50
                '5':
                  type: integer
                  minimum: 2
                  maximum: 50
                '6':
                  type: integer
                  minimum: 2
                  maximum: 50
                '7':
                  type: integer
                  minimum: 2
                  maximum: 50
                '8':
                  type: integer
                  minimum: 2
                  maximum: 50
                '9':
                  type: integer
                  minimum: 2
                  maximum: 50
                '10':
                  type: integer
                  minimum: 2
                  maximum: 50
                '11':
                  type: integer
                  minimum: 2
                  maximum: 50
                '12':
                  type: integer
                  minimum: 2
                  maximum: 50
                '13':
                  type: integer
                  minimum: 2
                  maximum: 50
                '14':
                  type: integer
                  minimum: 2
                  maximum: 50
                '15':
                  type: integer
                  minimum: 2
                  maximum: 50
                '16':
                  type: integer
                  minimum: 2
                  maximum: 50
                '17':
                  type: integer
                  minimum: 2
                  maximum: 50
                '18':
                  type: integer
                  minimum: 2
                  maximum: 50
                '19':
                  type: integer
                  minimum: 2
                  maximum: 50
                '20':
                  type: integer
                  minimum: 2
                  maximum: 50
              additionalProperties: false
            one_throw_only:
              type: array
              items:
                type: string
                enum:
                - straight
                - general
                - special
              minItems: 0
              maxItems: 3
            sixes:
              type: string
              enum:
              - pair
              - pair_and_triple
              - one_per_roll_left
              - none
            sixes_when:
              type: string
              enum:
              - roll_to_spare
              - first_roll
              - bonus_roll
            schock2_below_general:
              type: boolean
            special_hands:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                    minLength: 1
                    maxLength: 60
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                  mats:
                    type: integer
                    minimum: 1
                    maximum: 50
                  above:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                additionalProperties: false
                required:
                - name
                - dice
                - mats
              minItems: 0
            tie_break:
              type: string
              enum:
              - throws_then_seat
              - seat
              - one_throw_then_seat
              - later_seat
              - roll_off
            schock_aus_tie:
              type: string
              enum:
              - as_others
              - later_seat
            format:
              type: string
              enum:
              - halves_and_final
              - single
              - first_to_lose_two
              - one_round
            keep:
              type: string
              enum:
              - any
              - ones
            kept_may_return:
              type: boolean
            opening:
              type: string
              enum:
              - hands
              - pip_sum
            one_throw_rounds:
              type: string
              enum:
              - none
              - first_of_game
              - first_of_evening
              - while_stock
            throw_limit:
              type: string
              enum:
              - leader
              - always_three
            next_leader:
              type: string
              enum:
              - loser
              - after_loser
            final_leader:
              type: string
              enum:
              - second_half_loser
              - first_half_loser
            phase_two:
              type: string
              enum:
              - transfer
              - discard
              - discard_when_two_remain
            phase_two_leader:
              type: string
              enum:
              - loser
              - most_mats
              - after_most_mats
              - fewest_mats
            schock_aus_mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
          additionalProperties: false
        hand_names:
          enum:
          - standard
          - rhineland
          - hesse
          type: string
          description: |-
            * `standard` - Standard
            * `rhineland` - Rhineland
            * `hesse` - Hesse
          x-spec-enum-id: dc9ed82252a2f9fa
          title: Names of the hands
        timezone:
          type: string
          title: Time zone
          maxLength: 64
        depth:
          enum:
          - losers
          - rounds
          - hands
          - rolls
          type: string
          description: |-
            * `losers` - Who lost
            * `rounds` - Every round
            * `hands` - Every hand
            * `rolls` - Every roll
          x-spec-enum-id: dacf42cee925cb38
          title: What the table records
      required:
      - name
    ClubRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        house_rules:
          type: object
          properties:
            preset:
              type: string
              enum:
              - classic
              - championship
              - jule
            mats:
              type: integer
              minimum: 2
              maximum: 50
            mats_by_players:
              type: object
              properties:
                '2':
                  type: integer
                  minimum: 2
                  maximum: 50
                '3':
                  type: integer
                  minimum: 2
                  maximum: 50
                '4':
                  type: integer
                  minimum: 2
                  maximum: 50
                '5':
                  type: integer
                  minimum: 2
                  maximum: 50
                '6':
                  type: integer
                  minimum: 2
                  maximum: 50
                '7':
                  type: integer
                  minimum: 2
                  maximum: 50
                '8':
                  type: integer
                  minimum: 2
                  maximum: 50
                '9':
                  type: integer
                  minimum: 2
                  maximum: 50
                '10':
                  type: integer
                  minimum: 2
                  maximum: 50
                '11':
                  type: integer
                  minimum: 2
                  maximum: 50
                '12':
                  type: integer
                  minimum: 2
                  maximum: 50
                '13':
                  type: integer
                  minimum: 2
                  maximum: 50
                '14':
                  type: integer
                  minimum: 2
                  maximum: 50
                '15':
                  type: integer
                  minimum: 2
                  maximum: 50
                '16':
                  type: integer
                  minimum: 2
                  maximum: 50
                '17':
                  type: integer
                  minimum: 2
                  maximum: 50
                '18':
                  type: integer
                  minimum: 2
                  maximum: 50
                '19':
                  type: integer
                  minimum: 2
                  maximum: 50
                '20':
                  type: integer
                  minimum: 2
                  maximum: 50
              additionalProperties: false
            one_throw_only:
              type: array
              items:
                type: string
                enum:
                - straight
                - general
                - special
              minItems: 0
              maxItems: 3
            sixes:
              type: string
              enum:
              - pair
              - pair_and_triple
              - one_per_roll_left
              - none
            sixes_when:
              type: string
              enum:
              - roll_to_spare
              - first_roll
              - bonus_roll
            schock2_below_general:
              type: boolean
            special_hands:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                    minLength: 1
                    maxLength: 60
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                  mats:
                    type: integer
                    minimum: 1
                    maximum: 50
                  above:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                additionalProperties: false
                required:
                - name
                - dice
                - mats
              minItems: 0
            tie_break:
              type: string
              enum:
              - throws_then_seat
              - seat
              - one_throw_then_seat
              - later_seat
              - roll_off
            schock_aus_tie:
              type: string
              enum:
              - as_others
              - later_seat
            format:
              type: string
              enum:
              - halves_and_final
              - single
              - first_to_lose_two
              - one_round
            keep:
              type: string
              enum:
              - any
              - ones
            kept_may_return:
              type: boolean
            opening:
              type: string
              enum:
              - hands
              - pip_sum
            one_throw_rounds:
              type: string
              enum:
              - none
              - first_of_game
              - first_of_evening
              - while_stock
            throw_limit:
              type: string
              enum:
              - leader
              - always_three
            next_leader:
              type: string
              enum:
              - loser
              - after_loser
            final_leader:
              type: string
              enum:
              - second_half_loser
              - first_half_loser
            phase_two:
              type: string
              enum:
              - transfer
              - discard
              - discard_when_two_remain
            phase_two_leader:
              type: string
              enum:
              - loser
              - most_mats
              - after_most_mats
              - fewest_mats
            schock_aus_mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
          additionalProperties: false
        hand_names:
          enum:
          - standard
          - rhineland
          - hesse
          type: string
          description: |-
            * `standard` - Standard
            * `rhineland` - Rhineland
            * `hesse` - Hesse
          x-spec-enum-id: dc9ed82252a2f9fa
          title: Names of the hands
        timezone:
          type: string
          minLength: 1
          title: Time zone
          maxLength: 64
        depth:
          enum:
          - losers
          - rounds
          - hands
          - rolls
          type: string
          description: |-
            * `losers` - Who lost
            * `rounds` - Every round
            * `hands` - Every hand
            * `rolls` - Every roll
          x-spec-enum-id: dacf42cee925cb38
          title: What the table records
      required:
      - name
    Code:
      type: object
      properties:
        code:
          type: string
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
    Conversion:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        reversed_by:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
          default: drink
          maxLength: 20
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        price:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
          title: Price in cents
      required:
      - amount
      - carried_to
      - club
      - creditor
      - debtor
      - price
      - reversed_by
    ConversionRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
          minLength: 1
          default: drink
          maxLength: 20
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        price:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
          title: Price in cents
      required:
      - amount
      - club
      - creditor
      - debtor
      - price
    Count:
      type: object
      properties:
        games:
          type: integer
        value:
          type: integer
          nullable: true
      required:
      - games
      - value
    Course:
      type: object
      properties:
        up_to_date:
          type: boolean
        lowest_first:
          type: boolean
        dates:
          type: array
          items:
            type: string
            format: date
        results:
          type: array
          items:
            $ref: '#/components/schemas/CourseLine'
      required:
      - dates
      - lowest_first
      - results
      - up_to_date
    CourseLine:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        ranks:
          type: array
          items:
            type: integer
            nullable: true
        points:
          type: array
          items:
            type: number
            format: double
            nullable: true
      required:
      - name
      - player
      - points
      - ranks
    Debtor:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        amount:
          type: integer
        overdue:
          type: integer
      required:
      - amount
      - name
      - overdue
      - player
    Device:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: '`browser` or `token`.'
        name:
          type: string
          description: For a person to read.
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
          description: Up to six hours early.
      required:
      - created_at
      - id
      - kind
      - last_used_at
      - name
    Devices:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Device'
      required:
      - results
    Error:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        attr:
          type: string
          nullable: true
      required:
      - attr
      - code
      - detail
    Evening:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        venue:
          type: string
          maxLength: 60
        host:
          type: string
          format: uuid
          nullable: true
      required:
      - club
      - date
    EveningPoints:
      type: object
      properties:
        evening:
          type: string
          format: uuid
        date:
          type: string
          format: date
        points:
          type: number
          format: double
        parts:
          type: array
          items:
            $ref: '#/components/schemas/Part'
        place:
          type: integer
          nullable: true
        earned:
          type: number
          format: double
          nullable: true
      required:
      - date
      - earned
      - evening
      - parts
      - place
      - points
    EveningRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        venue:
          type: string
          maxLength: 60
        host:
          type: string
          format: uuid
          nullable: true
      required:
      - club
      - date
    Expense:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        reversed_by:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        creditor:
          type: string
          format: uuid
          nullable: true
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - carried_to
      - club
      - reversed_by
    ExpenseRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        creditor:
          type: string
          format: uuid
          nullable: true
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - club
    Faces:
      type: object
      properties:
        games:
          type: integer
        value:
          allOf:
          - $ref: '#/components/schemas/FacesValue'
          nullable: true
      required:
      - games
      - value
    FacesValue:
      type: object
      properties:
        counts:
          type: array
          items:
            type: integer
        expected:
          type: number
          format: double
        chi_square:
          type: number
          format: double
        p_value:
          type: number
          format: double
          nullable: true
      required:
      - chi_square
      - counts
      - expected
      - p_value
    Fine:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        fine_type:
          type: string
          format: uuid
          title: Kind of fine
        evening:
          type: string
          format: uuid
          nullable: true
        date:
          type: string
          format: date
          nullable: true
          description: Only for a fine outside an evening.
        day:
          type: string
          format: date
          readOnly: true
          description: The evening's date, or else `date`.
        quantity:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
          nullable: true
        name:
          type: string
          readOnly: true
        unit:
          type: string
          readOnly: true
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
        to:
          enum:
          - kitty
          - players
          type: string
          description: |-
            * `kitty` - Kitty
            * `players` - Each other player of the evening
          x-spec-enum-id: 104be782df883138
          readOnly: true
          title: Owed to
        note:
          type: string
          maxLength: 200
        withdrawn_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - club
      - day
      - fine_type
      - name
      - player
      - to
      - unit
      - withdrawn_at
    FineRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        fine_type:
          type: string
          format: uuid
          title: Kind of fine
        evening:
          type: string
          format: uuid
          nullable: true
        date:
          type: string
          format: date
          nullable: true
          description: Only for a fine outside an evening.
        quantity:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
          nullable: true
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
        note:
          type: string
          maxLength: 200
      required:
      - club
      - fine_type
      - player
    FineType:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 60
        kind:
          enum:
          - flat
          - per_unit
          - stepped
          - free
          type: string
          description: |-
            * `flat` - Flat
            * `per_unit` - Per unit
            * `stepped` - In steps
            * `free` - Free amount
          x-spec-enum-id: ae385a1e932fd4a0
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
          nullable: true
        unit:
          type: string
          maxLength: 20
        per:
          type: string
          description: What is counted, such as “minute”.
          maxLength: 30
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: Only for `stepped`. The first step that holds the quantity
            applies.
          maxItems: 20
        to:
          enum:
          - kitty
          - players
          type: string
          description: |-
            * `kitty` - Kitty
            * `players` - Each other player of the evening
          x-spec-enum-id: 104be782df883138
          title: Owed to
        active:
          type: boolean
          title: Offered
      required:
      - club
      - name
    FineTypeRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        kind:
          enum:
          - flat
          - per_unit
          - stepped
          - free
          type: string
          description: |-
            * `flat` - Flat
            * `per_unit` - Per unit
            * `stepped` - In steps
            * `free` - Free amount
          x-spec-enum-id: ae385a1e932fd4a0
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
          nullable: true
        unit:
          type: string
          minLength: 1
          maxLength: 20
        per:
          type: string
          description: What is counted, such as “minute”.
          maxLength: 30
        steps:
          type: array
          items:
            $ref: '#/components/schemas/StepRequest'
          description: Only for `stepped`. The first step that holds the quantity
            applies.
          maxItems: 20
        to:
          enum:
          - kitty
          - players
          type: string
          description: |-
            * `kitty` - Kitty
            * `players` - Each other player of the evening
          x-spec-enum-id: 104be782df883138
          title: Owed to
        active:
          type: boolean
          title: Offered
      required:
      - club
      - name
    Game:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        evening:
          type: string
          format: uuid
        number:
          type: integer
          minimum: 0
        version:
          type: integer
          minimum: 0
        status:
          type: string
          enum:
          - playing
          - finished
          - void
        players:
          type: array
          items:
            type: string
            format: uuid
          minItems: 0
        starter:
          type: string
          format: uuid
        left:
          type: array
          items:
            type: string
            format: uuid
          minItems: 0
        loser:
          type: string
          format: uuid
          nullable: true
        durchmarsch:
          type: boolean
        creates_debts:
          type: boolean
        house_rules:
          type: object
          properties:
            preset:
              type: string
              enum:
              - classic
              - championship
              - jule
            mats:
              type: integer
              minimum: 2
              maximum: 50
            mats_by_players:
              type: object
              properties:
                '2':
                  type: integer
                  minimum: 2
                  maximum: 50
                '3':
                  type: integer
                  minimum: 2
                  maximum: 50
                '4':
                  type: integer
                  minimum: 2
                  maximum: 50
                '5':
                  type: integer
                  minimum: 2
                  maximum: 50
                '6':
                  type: integer
                  minimum: 2
                  maximum: 50
                '7':
                  type: integer
                  minimum: 2
                  maximum: 50
                '8':
                  type: integer
                  minimum: 2
                  maximum: 50
                '9':
                  type: integer
                  minimum: 2
                  maximum: 50
                '10':
                  type: integer
                  minimum: 2
                  maximum: 50
                '11':
                  type: integer
                  minimum: 2
                  maximum: 50
                '12':
                  type: integer
                  minimum: 2
                  maximum: 50
                '13':
                  type: integer
                  minimum: 2
                  maximum: 50
                '14':
                  type: integer
                  minimum: 2
                  maximum: 50
                '15':
                  type: integer
                  minimum: 2
                  maximum: 50
                '16':
                  type: integer
                  minimum: 2
                  maximum: 50
                '17':
                  type: integer
                  minimum: 2
                  maximum: 50
                '18':
                  type: integer
                  minimum: 2
                  maximum: 50
                '19':
                  type: integer
                  minimum: 2
                  maximum: 50
                '20':
                  type: integer
                  minimum: 2
                  maximum: 50
              additionalProperties: false
            one_throw_only:
              type: array
              items:
                type: string
                enum:
                - straight
                - general
                - special
              minItems: 0
              maxItems: 3
            sixes:
              type: string
              enum:
              - pair
              - pair_and_triple
              - one_per_roll_left
              - none
            sixes_when:
              type: string
              enum:
              - roll_to_spare
              - first_roll
              - bonus_roll
            schock2_below_general:
              type: boolean
            special_hands:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                    minLength: 1
                    maxLength: 60
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                  mats:
                    type: integer
                    minimum: 1
                    maximum: 50
                  above:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                additionalProperties: false
                required:
                - name
                - dice
                - mats
              minItems: 0
            tie_break:
              type: string
              enum:
              - throws_then_seat
              - seat
              - one_throw_then_seat
              - later_seat
              - roll_off
            schock_aus_tie:
              type: string
              enum:
              - as_others
              - later_seat
            format:
              type: string
              enum:
              - halves_and_final
              - single
              - first_to_lose_two
              - one_round
            keep:
              type: string
              enum:
              - any
              - ones
            kept_may_return:
              type: boolean
            opening:
              type: string
              enum:
              - hands
              - pip_sum
            one_throw_rounds:
              type: string
              enum:
              - none
              - first_of_game
              - first_of_evening
              - while_stock
            throw_limit:
              type: string
              enum:
              - leader
              - always_three
            next_leader:
              type: string
              enum:
              - loser
              - after_loser
            final_leader:
              type: string
              enum:
              - second_half_loser
              - first_half_loser
            phase_two:
              type: string
              enum:
              - transfer
              - discard
              - discard_when_two_remain
            phase_two_leader:
              type: string
              enum:
              - loser
              - most_mats
              - after_most_mats
              - fewest_mats
            schock_aus_mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
          additionalProperties: false
        halves:
          type: array
          items:
            type: object
            properties:
              number:
                type: integer
                minimum: 0
              final:
                type: boolean
              loser:
                type: string
                format: uuid
                nullable: true
            required:
            - number
            - final
            - loser
          minItems: 0
        stock:
          type: integer
          minimum: 0
        mats:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        playing:
          type: array
          items:
            type: string
            format: uuid
          minItems: 0
        paused:
          type: array
          items:
            type: string
            format: uuid
          minItems: 0
        out:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
            minItems: 0
          minItems: 0
        leader:
          type: string
          format: uuid
        round:
          type: integer
          minimum: 0
        hands:
          type: array
          items:
            type: object
            properties:
              player:
                type: string
                format: uuid
              dice:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              kind:
                type: string
                enum:
                - schock_aus
                - special
                - schock
                - general
                - straight
                - plain
              name:
                type: string
              throws:
                type: integer
                minimum: 0
              built:
                type: boolean
            required:
            - player
            - dice
            - kind
            - name
            - throws
            - built
          minItems: 0
        worst:
          type: string
          format: uuid
          nullable: true
        turn:
          type: object
          properties:
            player:
              type: string
              format: uuid
            throws:
              type: integer
              minimum: 0
            limit:
              type: integer
              minimum: 0
            dice:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 0
              maxItems: 3
            kept:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 0
              maxItems: 3
            keeps:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              minItems: 0
          required:
          - player
          - throws
          - limit
          - dice
          - kept
          - keeps
          nullable: true
        lying:
          type: object
          properties:
            player:
              type: string
              format: uuid
            dice:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 0
              maxItems: 3
            kind:
              type: string
              enum:
              - schock_aus
              - special
              - schock
              - general
              - straight
              - plain
            name:
              type: string
            throws:
              type: integer
              minimum: 0
            built:
              type: boolean
          required:
          - player
          - dice
          - kind
          - name
          - throws
          - built
          nullable: true
        most_throws:
          type: integer
          minimum: 0
        roll_off:
          type: object
          properties:
            lowest:
              type: array
              items:
                type: string
                format: uuid
              minItems: 0
            highest:
              type: array
              items:
                type: string
                format: uuid
              minItems: 0
          required:
          - lowest
          - highest
          nullable: true
        sudden_death:
          type: array
          items:
            type: string
            enum:
            - round
            - half
          minItems: 0
        last_round:
          type: object
          properties:
            half:
              type: integer
              minimum: 0
            number:
              type: integer
              minimum: 0
            winner:
              type: string
              format: uuid
              nullable: true
            loser:
              type: string
              format: uuid
              nullable: true
            mats:
              type: integer
              minimum: 0
            hands:
              type: array
              items:
                type: object
                properties:
                  player:
                    type: string
                    format: uuid
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 0
                    maxItems: 3
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  name:
                    type: string
                  throws:
                    type: integer
                    minimum: 0
                  built:
                    type: boolean
                required:
                - player
                - dice
                - kind
                - name
                - throws
                - built
              minItems: 0
          required:
          - half
          - number
          - winner
          - loser
          - mats
          - hands
          nullable: true
        can_rule:
          type: boolean
        tallies:
          type: array
          items:
            type: object
            properties:
              half:
                type: integer
                minimum: 0
              player:
                type: string
                format: uuid
              dice:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              kind:
                type: string
                enum:
                - schock_aus
                - special
                - schock
                - general
                - straight
                - plain
              name:
                type: string
              throws:
                type: integer
                minimum: 0
                nullable: true
            required:
            - half
            - player
            - dice
            - kind
            - name
            - throws
          minItems: 0
      required:
      - id
      - club
      - evening
      - number
      - version
      - status
      - players
      - starter
      - left
      - loser
      - durchmarsch
      - creates_debts
      - house_rules
      - halves
      - stock
      - mats
      - playing
      - paused
      - out
      - leader
      - round
      - hands
      - worst
      - turn
      - lying
      - most_throws
      - roll_off
      - sudden_death
      - last_round
      - can_rule
      - tallies
    GamePoints:
      type: object
      properties:
        game:
          type: string
          format: uuid
          nullable: true
        number:
          type: integer
          nullable: true
        points:
          type: number
          format: double
        parts:
          type: array
          items:
            $ref: '#/components/schemas/Part'
      required:
      - game
      - number
      - parts
      - points
    GameText:
      type: object
      properties:
        text:
          type: string
      required:
      - text
    Holder:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        first_on:
          type: string
          format: date
        times:
          type: integer
      required:
      - first_on
      - name
      - player
      - times
    Holding:
      type: object
      properties:
        opening:
          type: integer
        moved:
          type: integer
        transferred:
          type: integer
        closing:
          type: integer
      required:
      - closing
      - moved
      - opening
      - transferred
    Import:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        club:
          type: string
          format: uuid
          readOnly: true
        file_name:
          type: string
          readOnly: true
          title: File
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
        games:
          type: integer
          readOnly: true
        balances:
          type: integer
          readOnly: true
          title: Opening balances
        creates_debts:
          type: boolean
          readOnly: true
        taken_back_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          title: Taken back
      required:
      - balances
      - club
      - created_at
      - creates_debts
      - file_name
      - games
      - id
      - taken_back_at
    ImportReport:
      type: object
      properties:
        id:
          type: string
          format: uuid
          nullable: true
          description: Null if nothing was stored.
        games:
          type: integer
          description: How many are new.
        balances:
          type: integer
        already_there:
          type: integer
          default: 0
        new_players:
          type: array
          items:
            type: string
        problems:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        shapes:
          type: array
          items:
            type: string
        mapping:
          type: object
          additionalProperties: {}
          description: How the file was read.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: They are problems too.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerResult'
          description: By the whole file.
        owed:
          type: array
          items:
            $ref: '#/components/schemas/ImportedDebt'
          description: By the whole file.
      required:
      - balances
      - games
      - id
      - new_players
    ImportedDebt:
      type: object
      properties:
        debtor:
          type: string
          nullable: true
          description: A name, or null for the kitty.
        creditor:
          type: string
          nullable: true
        unit:
          type: string
        amount:
          type: integer
      required:
      - amount
      - creditor
      - debtor
      - unit
    Income:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        reversed_by:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        debtor:
          type: string
          format: uuid
          nullable: true
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - carried_to
      - club
      - reversed_by
    IncomeRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        debtor:
          type: string
          format: uuid
          nullable: true
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - club
    Invitation:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        role:
          enum:
          - member
          - scorekeeper
          - treasurer
          - owner
          type: string
          description: |-
            * `member` - Member
            * `scorekeeper` - Scorekeeper
            * `treasurer` - Treasurer
            * `owner` - Owner
          x-spec-enum-id: af834e6445e3631a
        player:
          type: string
          format: uuid
          nullable: true
        allows:
          type: string
          readOnly: true
          description: For a person to read.
        code:
          type: string
          readOnly: true
          nullable: true
        url:
          type: string
          nullable: true
          readOnly: true
        expires_at:
          type: string
          format: date-time
          readOnly: true
          title: Expires
        revoked_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          title: Revoked
      required:
      - allows
      - club
      - code
      - expires_at
      - revoked_at
      - role
      - url
    InvitationRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        role:
          enum:
          - member
          - scorekeeper
          - treasurer
          - owner
          type: string
          description: |-
            * `member` - Member
            * `scorekeeper` - Scorekeeper
            * `treasurer` - Treasurer
            * `owner` - Owner
          x-spec-enum-id: af834e6445e3631a
        player:
          type: string
          format: uuid
          nullable: true
      required:
      - club
      - role
    JoinRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 200
        name:
          type: string
          description: Whose device this is, for the owner's list.
          maxLength: 60
      required:
      - code
    LedgerEntry:
      type: object
      properties:
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
          maxLength: 20
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        cause:
          enum:
          - lost_game
          - lost_half
          - lost_final
          - durchmarsch
          - mat
          - schock_aus
          - hand
          - evenings
          - games
          - halves
          - halves_survived
          - finals
          - finals_survived
          - games_survived
          - schock_aus_first_throw
          - schock_aus_survived
          - out
          - rounds_lost
          - rounds_won
          - penalties
          - hands
          - fines
          - place_1
          - place_2
          - place_3
          - place_4
          - place_5
          - unplaced
          - pot
          - fine
          - guest_fee
          - guest_cap
          - absence
          - dues
          - payment
          - round
          - conversion
          - opening
          - expense
          - income
          - transfer
          type: string
          description: |-
            * `lost_game` - Lost game
            * `lost_half` - Lost half
            * `lost_final` - Lost final
            * `durchmarsch` - Durchmarsch
            * `mat` - Mat taken
            * `schock_aus` - Schock aus
            * `hand` - Named hand
            * `evenings` - Evenings attended
            * `games` - Games played
            * `halves` - Halves played
            * `halves_survived` - Halves survived
            * `finals` - Finals played
            * `finals_survived` - Finals survived
            * `games_survived` - Games survived
            * `schock_aus_first_throw` - Schock aus with the first throw
            * `schock_aus_survived` - Survived another's Schock aus
            * `out` - Order of getting out
            * `rounds_lost` - Rounds lost
            * `rounds_won` - Rounds won
            * `penalties` - Penalty mats
            * `hands` - Hands thrown
            * `fines` - Fines
            * `place_1` - First of an evening
            * `place_2` - Second of an evening
            * `place_3` - Third of an evening
            * `place_4` - Fourth of an evening
            * `place_5` - Fifth of an evening
            * `unplaced` - There, but not among the first five
            * `pot` - Pot won
            * `fine` - Fine
            * `guest_fee` - Guest fee
            * `guest_cap` - Above the limit for guests
            * `absence` - Absence
            * `dues` - Monthly dues
            * `payment` - Payment
            * `round` - Bought the round
            * `conversion` - Conversion to money
            * `opening` - Opening balance
            * `expense` - Expense
            * `income` - Income
            * `transfer` - Transfer between box and bank
          x-spec-enum-id: 9d15d80c94c5abdd
        source:
          type: string
          format: uuid
          nullable: true
        hand:
          type: string
          maxLength: 3
        filters:
          type: object
          additionalProperties: {}
          readOnly: true
          description: Those of its price, but `hand`.
        reversal:
          type: boolean
        booked_at:
          type: string
          format: date-time
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
      required:
      - amount
      - carried_to
      - cause
      - club
      - date
      - filters
      - unit
    ListedClosing:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        evening:
          type: string
          format: uuid
        excused:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
        present:
          type: array
          items:
            type: string
            format: uuid
          description: Came without playing.
          maxItems: 500
        roster:
          type: array
          items:
            type: string
            format: uuid
          readOnly: true
        withdrawn_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - club
      - evening
      - roster
      - withdrawn_at
    LoggedEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
        type:
          type: string
          enum:
          - roll
          - stand
          - hand
          - round
          - half
          - result
          - ruling
          - penalty
          - leave
          - join
          - roll_off
          - pause
          - resume
          - sudden_death
          - tally
          - void
          - undo
          - amend
        in_force:
          type: boolean
        author:
          type: string
          format: uuid
          nullable: true
        author_name:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
      required:
      - id
      - version
      - type
      - in_force
      - author
      - author_name
      - created_at
      description: Also holds the fields of its type of entry.
    LoginRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        username:
          type: string
          minLength: 1
          description: Or a confirmed address.
          maxLength: 254
        password:
          type: string
          minLength: 1
          maxLength: 1000
      required:
      - password
      - username
    MakeMemberRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        since:
          type: string
          format: date
    Me:
      type: object
      properties:
        username:
          type: string
        address:
          type: string
          description: Confirmed, or empty.
        has_password:
          type: boolean
        superuser:
          type: boolean
        memberships:
          type: array
          items:
            $ref: '#/components/schemas/Membership'
      required:
      - address
      - has_password
      - memberships
      - superuser
      - username
    Membership:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        role:
          enum:
          - member
          - scorekeeper
          - treasurer
          - owner
          type: string
          description: |-
            * `member` - Member
            * `scorekeeper` - Scorekeeper
            * `treasurer` - Treasurer
            * `owner` - Owner
          x-spec-enum-id: af834e6445e3631a
        player:
          type: string
          format: uuid
          nullable: true
        username:
          type: string
          readOnly: true
        name:
          type: string
          readOnly: true
          description: Who this is, for a person to read.
        device:
          type: string
          readOnly: true
        invitation:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
      required:
      - club
      - created_at
      - device
      - invitation
      - name
      - role
      - username
    Mention:
      type: object
      properties:
        where:
          type: string
        written_at:
          type: string
          format: date-time
          nullable: true
        text:
          type: string
        stays:
          type: boolean
      required:
      - stays
      - text
      - where
      - written_at
    Mentions:
      type: object
      description: Anonymising takes the name out of each text, unless it `stays`.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Mention'
      required:
      - results
    MergeRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        into:
          type: string
          format: uuid
      required:
      - into
    Movement:
      type: object
      properties:
        cause:
          type: string
        text:
          type: string
        amount:
          type: integer
        late:
          type: integer
      required:
      - amount
      - cause
      - late
      - text
    NewCodeRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        tv_of:
          type: string
          format: uuid
          description: 'For an owner: the device only looks on in this club.'
    NewEntriesRequest:
      oneOf:
      - oneOf:
        - type: object
          properties:
            type:
              type: string
              enum:
              - roll
            player:
              type: string
              format: uuid
            dice:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 0
              maxItems: 3
            kept:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 0
              maxItems: 3
            stand:
              type: boolean
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          - dice
          title: roll
        - type: object
          properties:
            type:
              type: string
              enum:
              - stand
            player:
              type: string
              format: uuid
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          title: stand
        - type: object
          properties:
            type:
              type: string
              enum:
              - hand
            player:
              type: string
              format: uuid
            dice:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 0
              maxItems: 3
            throws:
              type: integer
              minimum: 1
              maximum: 4
            built:
              type: boolean
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          - dice
          title: hand
        - type: object
          properties:
            type:
              type: string
              enum:
              - round
            loser:
              type: string
              format: uuid
            mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
            winner:
              type: string
              format: uuid
              nullable: true
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - loser
          - mats
          title: round
        - type: object
          properties:
            type:
              type: string
              enum:
              - half
            loser:
              type: string
              format: uuid
            schock_aus:
              type: array
              items:
                type: string
                format: uuid
              minItems: 0
              maxItems: 50
            out:
              type: array
              items:
                type: array
                items:
                  type: string
                  format: uuid
                minItems: 1
                maxItems: 20
              minItems: 0
              maxItems: 20
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - loser
          title: half
        - type: object
          properties:
            type:
              type: string
              enum:
              - result
            loser:
              type: string
              format: uuid
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - loser
          title: result
        - type: object
          properties:
            type:
              type: string
              enum:
              - ruling
            loser:
              type: string
              format: uuid
            mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
            winner:
              type: string
              format: uuid
              nullable: true
            note:
              type: string
              maxLength: 200
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - loser
          - mats
          title: ruling
        - type: object
          properties:
            type:
              type: string
              enum:
              - penalty
            player:
              type: string
              format: uuid
            note:
              type: string
              maxLength: 200
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          title: penalty
        - type: object
          properties:
            type:
              type: string
              enum:
              - leave
            player:
              type: string
              format: uuid
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          title: leave
        - type: object
          properties:
            type:
              type: string
              enum:
              - join
            player:
              type: string
              format: uuid
            after:
              type: string
              format: uuid
              nullable: true
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          title: join
        - type: object
          properties:
            type:
              type: string
              enum:
              - roll_off
            loser:
              type: string
              format: uuid
              nullable: true
            winner:
              type: string
              format: uuid
              nullable: true
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          title: roll_off
        - type: object
          properties:
            type:
              type: string
              enum:
              - pause
            player:
              type: string
              format: uuid
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          title: pause
        - type: object
          properties:
            type:
              type: string
              enum:
              - resume
            player:
              type: string
              format: uuid
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          title: resume
        - type: object
          properties:
            type:
              type: string
              enum:
              - sudden_death
            by:
              type: string
              enum:
              - round
              - half
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - by
          title: sudden_death
        - type: object
          properties:
            type:
              type: string
              enum:
              - tally
            player:
              type: string
              format: uuid
            dice:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
              minItems: 0
              maxItems: 3
            throws:
              type: integer
              minimum: 1
              maximum: 4
              nullable: true
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - player
          - dice
          title: tally
        - type: object
          properties:
            type:
              type: string
              enum:
              - void
            note:
              type: string
              maxLength: 200
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          title: void
        - type: object
          properties:
            type:
              type: string
              enum:
              - undo
            entry:
              type: string
              format: uuid
              nullable: true
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          title: undo
        - type: object
          properties:
            type:
              type: string
              enum:
              - amend
            entry:
              type: string
              format: uuid
            with:
              oneOf:
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - roll
                  player:
                    type: string
                    format: uuid
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 0
                    maxItems: 3
                  kept:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 0
                    maxItems: 3
                  stand:
                    type: boolean
                additionalProperties: false
                required:
                - type
                - player
                - dice
                title: roll
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - stand
                  player:
                    type: string
                    format: uuid
                additionalProperties: false
                required:
                - type
                - player
                title: stand
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - hand
                  player:
                    type: string
                    format: uuid
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 0
                    maxItems: 3
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  built:
                    type: boolean
                additionalProperties: false
                required:
                - type
                - player
                - dice
                title: hand
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - round
                  loser:
                    type: string
                    format: uuid
                  mats:
                    oneOf:
                    - type: integer
                      minimum: 1
                      maximum: 50
                    - type: string
                      enum:
                      - all
                  winner:
                    type: string
                    format: uuid
                    nullable: true
                additionalProperties: false
                required:
                - type
                - loser
                - mats
                title: round
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - half
                  loser:
                    type: string
                    format: uuid
                  schock_aus:
                    type: array
                    items:
                      type: string
                      format: uuid
                    minItems: 0
                    maxItems: 50
                  out:
                    type: array
                    items:
                      type: array
                      items:
                        type: string
                        format: uuid
                      minItems: 1
                      maxItems: 20
                    minItems: 0
                    maxItems: 20
                additionalProperties: false
                required:
                - type
                - loser
                title: half
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - result
                  loser:
                    type: string
                    format: uuid
                additionalProperties: false
                required:
                - type
                - loser
                title: result
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - ruling
                  loser:
                    type: string
                    format: uuid
                  mats:
                    oneOf:
                    - type: integer
                      minimum: 1
                      maximum: 50
                    - type: string
                      enum:
                      - all
                  winner:
                    type: string
                    format: uuid
                    nullable: true
                  note:
                    type: string
                    maxLength: 200
                additionalProperties: false
                required:
                - type
                - loser
                - mats
                title: ruling
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - penalty
                  player:
                    type: string
                    format: uuid
                  note:
                    type: string
                    maxLength: 200
                additionalProperties: false
                required:
                - type
                - player
                title: penalty
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - leave
                  player:
                    type: string
                    format: uuid
                additionalProperties: false
                required:
                - type
                - player
                title: leave
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - join
                  player:
                    type: string
                    format: uuid
                  after:
                    type: string
                    format: uuid
                    nullable: true
                additionalProperties: false
                required:
                - type
                - player
                title: join
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - roll_off
                  loser:
                    type: string
                    format: uuid
                    nullable: true
                  winner:
                    type: string
                    format: uuid
                    nullable: true
                additionalProperties: false
                required:
                - type
                title: roll_off
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - pause
                  player:
                    type: string
                    format: uuid
                additionalProperties: false
                required:
                - type
                - player
                title: pause
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - resume
                  player:
                    type: string
                    format: uuid
                additionalProperties: false
                required:
                - type
                - player
                title: resume
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - sudden_death
                  by:
                    type: string
                    enum:
                    - round
                    - half
                additionalProperties: false
                required:
                - type
                - by
                title: sudden_death
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - tally
                  player:
                    type: string
                    format: uuid
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 0
                    maxItems: 3
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                    nullable: true
                additionalProperties: false
                required:
                - type
                - player
                - dice
                title: tally
              - type: object
                properties:
                  type:
                    type: string
                    enum:
                    - void
                  note:
                    type: string
                    maxLength: 200
                additionalProperties: false
                required:
                - type
                title: void
            id:
              type: string
              format: uuid
              nullable: true
            version:
              type: integer
              minimum: 0
              nullable: true
          additionalProperties: false
          required:
          - type
          - entry
          - with
          title: amend
      - type: array
        items:
          oneOf:
          - type: object
            properties:
              type:
                type: string
                enum:
                - roll
              player:
                type: string
                format: uuid
              dice:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              kept:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              stand:
                type: boolean
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            - dice
            title: roll
          - type: object
            properties:
              type:
                type: string
                enum:
                - stand
              player:
                type: string
                format: uuid
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            title: stand
          - type: object
            properties:
              type:
                type: string
                enum:
                - hand
              player:
                type: string
                format: uuid
              dice:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              throws:
                type: integer
                minimum: 1
                maximum: 4
              built:
                type: boolean
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            - dice
            title: hand
          - type: object
            properties:
              type:
                type: string
                enum:
                - round
              loser:
                type: string
                format: uuid
              mats:
                oneOf:
                - type: integer
                  minimum: 1
                  maximum: 50
                - type: string
                  enum:
                  - all
              winner:
                type: string
                format: uuid
                nullable: true
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - loser
            - mats
            title: round
          - type: object
            properties:
              type:
                type: string
                enum:
                - half
              loser:
                type: string
                format: uuid
              schock_aus:
                type: array
                items:
                  type: string
                  format: uuid
                minItems: 0
                maxItems: 50
              out:
                type: array
                items:
                  type: array
                  items:
                    type: string
                    format: uuid
                  minItems: 1
                  maxItems: 20
                minItems: 0
                maxItems: 20
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - loser
            title: half
          - type: object
            properties:
              type:
                type: string
                enum:
                - result
              loser:
                type: string
                format: uuid
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - loser
            title: result
          - type: object
            properties:
              type:
                type: string
                enum:
                - ruling
              loser:
                type: string
                format: uuid
              mats:
                oneOf:
                - type: integer
                  minimum: 1
                  maximum: 50
                - type: string
                  enum:
                  - all
              winner:
                type: string
                format: uuid
                nullable: true
              note:
                type: string
                maxLength: 200
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - loser
            - mats
            title: ruling
          - type: object
            properties:
              type:
                type: string
                enum:
                - penalty
              player:
                type: string
                format: uuid
              note:
                type: string
                maxLength: 200
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            title: penalty
          - type: object
            properties:
              type:
                type: string
                enum:
                - leave
              player:
                type: string
                format: uuid
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            title: leave
          - type: object
            properties:
              type:
                type: string
                enum:
                - join
              player:
                type: string
                format: uuid
              after:
                type: string
                format: uuid
                nullable: true
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            title: join
          - type: object
            properties:
              type:
                type: string
                enum:
                - roll_off
              loser:
                type: string
                format: uuid
                nullable: true
              winner:
                type: string
                format: uuid
                nullable: true
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            title: roll_off
          - type: object
            properties:
              type:
                type: string
                enum:
                - pause
              player:
                type: string
                format: uuid
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            title: pause
          - type: object
            properties:
              type:
                type: string
                enum:
                - resume
              player:
                type: string
                format: uuid
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            title: resume
          - type: object
            properties:
              type:
                type: string
                enum:
                - sudden_death
              by:
                type: string
                enum:
                - round
                - half
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - by
            title: sudden_death
          - type: object
            properties:
              type:
                type: string
                enum:
                - tally
              player:
                type: string
                format: uuid
              dice:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              throws:
                type: integer
                minimum: 1
                maximum: 4
                nullable: true
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - player
            - dice
            title: tally
          - type: object
            properties:
              type:
                type: string
                enum:
                - void
              note:
                type: string
                maxLength: 200
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            title: void
          - type: object
            properties:
              type:
                type: string
                enum:
                - undo
              entry:
                type: string
                format: uuid
                nullable: true
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            title: undo
          - type: object
            properties:
              type:
                type: string
                enum:
                - amend
              entry:
                type: string
                format: uuid
              with:
                oneOf:
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - roll
                    player:
                      type: string
                      format: uuid
                    dice:
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 6
                      minItems: 0
                      maxItems: 3
                    kept:
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 6
                      minItems: 0
                      maxItems: 3
                    stand:
                      type: boolean
                  additionalProperties: false
                  required:
                  - type
                  - player
                  - dice
                  title: roll
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - stand
                    player:
                      type: string
                      format: uuid
                  additionalProperties: false
                  required:
                  - type
                  - player
                  title: stand
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - hand
                    player:
                      type: string
                      format: uuid
                    dice:
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 6
                      minItems: 0
                      maxItems: 3
                    throws:
                      type: integer
                      minimum: 1
                      maximum: 4
                    built:
                      type: boolean
                  additionalProperties: false
                  required:
                  - type
                  - player
                  - dice
                  title: hand
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - round
                    loser:
                      type: string
                      format: uuid
                    mats:
                      oneOf:
                      - type: integer
                        minimum: 1
                        maximum: 50
                      - type: string
                        enum:
                        - all
                    winner:
                      type: string
                      format: uuid
                      nullable: true
                  additionalProperties: false
                  required:
                  - type
                  - loser
                  - mats
                  title: round
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - half
                    loser:
                      type: string
                      format: uuid
                    schock_aus:
                      type: array
                      items:
                        type: string
                        format: uuid
                      minItems: 0
                      maxItems: 50
                    out:
                      type: array
                      items:
                        type: array
                        items:
                          type: string
                          format: uuid
                        minItems: 1
                        maxItems: 20
                      minItems: 0
                      maxItems: 20
                  additionalProperties: false
                  required:
                  - type
                  - loser
                  title: half
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - result
                    loser:
                      type: string
                      format: uuid
                  additionalProperties: false
                  required:
                  - type
                  - loser
                  title: result
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - ruling
                    loser:
                      type: string
                      format: uuid
                    mats:
                      oneOf:
                      - type: integer
                        minimum: 1
                        maximum: 50
                      - type: string
                        enum:
                        - all
                    winner:
                      type: string
                      format: uuid
                      nullable: true
                    note:
                      type: string
                      maxLength: 200
                  additionalProperties: false
                  required:
                  - type
                  - loser
                  - mats
                  title: ruling
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - penalty
                    player:
                      type: string
                      format: uuid
                    note:
                      type: string
                      maxLength: 200
                  additionalProperties: false
                  required:
                  - type
                  - player
                  title: penalty
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - leave
                    player:
                      type: string
                      format: uuid
                  additionalProperties: false
                  required:
                  - type
                  - player
                  title: leave
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - join
                    player:
                      type: string
                      format: uuid
                    after:
                      type: string
                      format: uuid
                      nullable: true
                  additionalProperties: false
                  required:
                  - type
                  - player
                  title: join
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - roll_off
                    loser:
                      type: string
                      format: uuid
                      nullable: true
                    winner:
                      type: string
                      format: uuid
                      nullable: true
                  additionalProperties: false
                  required:
                  - type
                  title: roll_off
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - pause
                    player:
                      type: string
                      format: uuid
                  additionalProperties: false
                  required:
                  - type
                  - player
                  title: pause
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - resume
                    player:
                      type: string
                      format: uuid
                  additionalProperties: false
                  required:
                  - type
                  - player
                  title: resume
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - sudden_death
                    by:
                      type: string
                      enum:
                      - round
                      - half
                  additionalProperties: false
                  required:
                  - type
                  - by
                  title: sudden_death
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - tally
                    player:
                      type: string
                      format: uuid
                    dice:
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 6
                      minItems: 0
                      maxItems: 3
                    throws:
                      type: integer
                      minimum: 1
                      maximum: 4
                      nullable: true
                  additionalProperties: false
                  required:
                  - type
                  - player
                  - dice
                  title: tally
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                      - void
                    note:
                      type: string
                      maxLength: 200
                  additionalProperties: false
                  required:
                  - type
                  title: void
              id:
                type: string
                format: uuid
                nullable: true
              version:
                type: integer
                minimum: 0
                nullable: true
            additionalProperties: false
            required:
            - type
            - entry
            - with
            title: amend
        minItems: 1
        maxItems: 500
    NewGameRequest:
      type: object
      description: Give `players`, or a whole game as `text`.
      properties:
        id:
          type: string
          format: uuid
        evening:
          type: string
          format: uuid
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        starter:
          type: string
          format: uuid
          nullable: true
        house_rules:
          type: object
          properties:
            preset:
              type: string
              enum:
              - classic
              - championship
              - jule
            mats:
              type: integer
              minimum: 2
              maximum: 50
            mats_by_players:
              type: object
              properties:
                '2':
                  type: integer
                  minimum: 2
                  maximum: 50
                '3':
                  type: integer
                  minimum: 2
                  maximum: 50
                '4':
                  type: integer
                  minimum: 2
                  maximum: 50
                '5':
                  type: integer
                  minimum: 2
                  maximum: 50
                '6':
                  type: integer
                  minimum: 2
                  maximum: 50
                '7':
                  type: integer
                  minimum: 2
                  maximum: 50
                '8':
                  type: integer
                  minimum: 2
                  maximum: 50
                '9':
                  type: integer
                  minimum: 2
                  maximum: 50
                '10':
                  type: integer
                  minimum: 2
                  maximum: 50
                '11':
                  type: integer
                  minimum: 2
                  maximum: 50
                '12':
                  type: integer
                  minimum: 2
                  maximum: 50
                '13':
                  type: integer
                  minimum: 2
                  maximum: 50
                '14':
                  type: integer
                  minimum: 2
                  maximum: 50
                '15':
                  type: integer
                  minimum: 2
                  maximum: 50
                '16':
                  type: integer
                  minimum: 2
                  maximum: 50
                '17':
                  type: integer
                  minimum: 2
                  maximum: 50
                '18':
                  type: integer
                  minimum: 2
                  maximum: 50
                '19':
                  type: integer
                  minimum: 2
                  maximum: 50
                '20':
                  type: integer
                  minimum: 2
                  maximum: 50
              additionalProperties: false
            one_throw_only:
              type: array
              items:
                type: string
                enum:
                - straight
                - general
                - special
              minItems: 0
              maxItems: 3
            sixes:
              type: string
              enum:
              - pair
              - pair_and_triple
              - one_per_roll_left
              - none
            sixes_when:
              type: string
              enum:
              - roll_to_spare
              - first_roll
              - bonus_roll
            schock2_below_general:
              type: boolean
            special_hands:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                    minLength: 1
                    maxLength: 60
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                  mats:
                    type: integer
                    minimum: 1
                    maximum: 50
                  above:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                additionalProperties: false
                required:
                - name
                - dice
                - mats
              minItems: 0
            tie_break:
              type: string
              enum:
              - throws_then_seat
              - seat
              - one_throw_then_seat
              - later_seat
              - roll_off
            schock_aus_tie:
              type: string
              enum:
              - as_others
              - later_seat
            format:
              type: string
              enum:
              - halves_and_final
              - single
              - first_to_lose_two
              - one_round
            keep:
              type: string
              enum:
              - any
              - ones
            kept_may_return:
              type: boolean
            opening:
              type: string
              enum:
              - hands
              - pip_sum
            one_throw_rounds:
              type: string
              enum:
              - none
              - first_of_game
              - first_of_evening
              - while_stock
            throw_limit:
              type: string
              enum:
              - leader
              - always_three
            next_leader:
              type: string
              enum:
              - loser
              - after_loser
            final_leader:
              type: string
              enum:
              - second_half_loser
              - first_half_loser
            phase_two:
              type: string
              enum:
              - transfer
              - discard
              - discard_when_two_remain
            phase_two_leader:
              type: string
              enum:
              - loser
              - most_mats
              - after_most_mats
              - fewest_mats
            schock_aus_mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
          additionalProperties: false
        text:
          type: string
          minLength: 1
      required:
      - evening
    NewRollRequest:
      type: object
      properties:
        player:
          type: string
          format: uuid
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 0
          maxItems: 3
        kept:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 0
          maxItems: 3
        stand:
          type: boolean
        id:
          type: string
          format: uuid
          nullable: true
        version:
          type: integer
          minimum: 0
          nullable: true
      additionalProperties: false
      required:
      - player
      - dice
      title: roll
    Number:
      type: object
      properties:
        games:
          type: integer
        value:
          type: number
          format: double
          nullable: true
      required:
      - games
      - value
    OpeningBalance:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        reversed_by:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
          maxLength: 20
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - carried_to
      - club
      - creditor
      - debtor
      - reversed_by
      - unit
    OpeningBalanceRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
          minLength: 1
          maxLength: 20
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - club
      - creditor
      - debtor
      - unit
    Opponent:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        games:
          type: integer
        lost:
          type: integer
        opponent_lost:
          type: integer
      required:
      - games
      - lost
      - name
      - opponent_lost
      - player
    OwedToKitty:
      type: object
      properties:
        unit:
          type: string
        opening:
          type: integer
        movements:
          type: array
          items:
            $ref: '#/components/schemas/Movement'
        closing:
          type: integer
        debtors:
          type: array
          items:
            $ref: '#/components/schemas/Debtor'
      required:
      - closing
      - debtors
      - movements
      - opening
      - unit
    PaginatedBankAccountList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/BankAccount'
    PaginatedClubList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
    PaginatedConversionList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Conversion'
    PaginatedEveningList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Evening'
    PaginatedExpenseList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Expense'
    PaginatedFineList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Fine'
    PaginatedFineTypeList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/FineType'
    PaginatedGameList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
    PaginatedImportList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Import'
    PaginatedIncomeList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Income'
    PaginatedInvitationList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
    PaginatedLedgerEntryList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/LedgerEntry'
    PaginatedListedClosingList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedClosing'
    PaginatedLoggedEntryList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/LoggedEntry'
    PaginatedMembershipList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Membership'
    PaginatedOpeningBalanceList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/OpeningBalance'
    PaginatedPaymentList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
    PaginatedPeriodList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Period'
    PaginatedPlayerList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
    PaginatedPresetList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
    PaginatedPublicLinkList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/PublicLink'
    PaginatedRankedHandList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/RankedHand'
    PaginatedReversalList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Reversal'
    PaginatedRollList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Roll'
    PaginatedRoundBoughtList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundBought'
    PaginatedSeasonList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    PaginatedSeasonLogLineList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonLogLine'
    PaginatedTariffList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tariff'
    PaginatedTransferList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
    PaginatedUnitList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Unit'
    Part:
      type: object
      properties:
        label:
          type: string
        event:
          type: string
        count:
          type: number
          format: double
        weight:
          type: number
          format: double
        points:
          type: number
          format: double
      required:
      - count
      - event
      - label
      - points
      - weight
    PatchedBankAccountRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        holder:
          type: string
          minLength: 1
          title: Account holder
          maxLength: 70
        iban:
          type: string
          minLength: 1
          maxLength: 50
        bic:
          type: string
          description: Needed only outside the EU and the EEA, as in Switzerland or
            Britain.
          maxLength: 20
    PatchedClubRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        house_rules:
          type: object
          properties:
            preset:
              type: string
              enum:
              - classic
              - championship
              - jule
            mats:
              type: integer
              minimum: 2
              maximum: 50
            mats_by_players:
              type: object
              properties:
                '2':
                  type: integer
                  minimum: 2
                  maximum: 50
                '3':
                  type: integer
                  minimum: 2
                  maximum: 50
                '4':
                  type: integer
                  minimum: 2
                  maximum: 50
                '5':
                  type: integer
                  minimum: 2
                  maximum: 50
                '6':
                  type: integer
                  minimum: 2
                  maximum: 50
                '7':
                  type: integer
                  minimum: 2
                  maximum: 50
                '8':
                  type: integer
                  minimum: 2
                  maximum: 50
                '9':
                  type: integer
                  minimum: 2
                  maximum: 50
                '10':
                  type: integer
                  minimum: 2
                  maximum: 50
                '11':
                  type: integer
                  minimum: 2
                  maximum: 50
                '12':
                  type: integer
                  minimum: 2
                  maximum: 50
                '13':
                  type: integer
                  minimum: 2
                  maximum: 50
                '14':
                  type: integer
                  minimum: 2
                  maximum: 50
                '15':
                  type: integer
                  minimum: 2
                  maximum: 50
                '16':
                  type: integer
                  minimum: 2
                  maximum: 50
                '17':
                  type: integer
                  minimum: 2
                  maximum: 50
                '18':
                  type: integer
                  minimum: 2
                  maximum: 50
                '19':
                  type: integer
                  minimum: 2
                  maximum: 50
                '20':
                  type: integer
                  minimum: 2
                  maximum: 50
              additionalProperties: false
            one_throw_only:
              type: array
              items:
                type: string
                enum:
                - straight
                - general
                - special
              minItems: 0
              maxItems: 3
            sixes:
              type: string
              enum:
              - pair
              - pair_and_triple
              - one_per_roll_left
              - none
            sixes_when:
              type: string
              enum:
              - roll_to_spare
              - first_roll
              - bonus_roll
            schock2_below_general:
              type: boolean
            special_hands:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                    minLength: 1
                    maxLength: 60
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                  mats:
                    type: integer
                    minimum: 1
                    maximum: 50
                  above:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                additionalProperties: false
                required:
                - name
                - dice
                - mats
              minItems: 0
            tie_break:
              type: string
              enum:
              - throws_then_seat
              - seat
              - one_throw_then_seat
              - later_seat
              - roll_off
            schock_aus_tie:
              type: string
              enum:
              - as_others
              - later_seat
            format:
              type: string
              enum:
              - halves_and_final
              - single
              - first_to_lose_two
              - one_round
            keep:
              type: string
              enum:
              - any
              - ones
            kept_may_return:
              type: boolean
            opening:
              type: string
              enum:
              - hands
              - pip_sum
            one_throw_rounds:
              type: string
              enum:
              - none
              - first_of_game
              - first_of_evening
              - while_stock
            throw_limit:
              type: string
              enum:
              - leader
              - always_three
            next_leader:
              type: string
              enum:
              - loser
              - after_loser
            final_leader:
              type: string
              enum:
              - second_half_loser
              - first_half_loser
            phase_two:
              type: string
              enum:
              - transfer
              - discard
              - discard_when_two_remain
            phase_two_leader:
              type: string
              enum:
              - loser
              - most_mats
              - after_most_mats
              - fewest_mats
            schock_aus_mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
          additionalProperties: false
        hand_names:
          enum:
          - standard
          - rhineland
          - hesse
          type: string
          description: |-
            * `standard` - Standard
            * `rhineland` - Rhineland
            * `hesse` - Hesse
          x-spec-enum-id: dc9ed82252a2f9fa
          title: Names of the hands
        timezone:
          type: string
          minLength: 1
          title: Time zone
          maxLength: 64
        depth:
          enum:
          - losers
          - rounds
          - hands
          - rolls
          type: string
          description: |-
            * `losers` - Who lost
            * `rounds` - Every round
            * `hands` - Every hand
            * `rolls` - Every roll
          x-spec-enum-id: dacf42cee925cb38
          title: What the table records
    PatchedEveningRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        venue:
          type: string
          maxLength: 60
        host:
          type: string
          format: uuid
          nullable: true
    PatchedFineTypeRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        kind:
          enum:
          - flat
          - per_unit
          - stepped
          - free
          type: string
          description: |-
            * `flat` - Flat
            * `per_unit` - Per unit
            * `stepped` - In steps
            * `free` - Free amount
          x-spec-enum-id: ae385a1e932fd4a0
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
          nullable: true
        unit:
          type: string
          minLength: 1
          maxLength: 20
        per:
          type: string
          description: What is counted, such as “minute”.
          maxLength: 30
        steps:
          type: array
          items:
            $ref: '#/components/schemas/StepRequest'
          description: Only for `stepped`. The first step that holds the quantity
            applies.
          maxItems: 20
        to:
          enum:
          - kitty
          - players
          type: string
          description: |-
            * `kitty` - Kitty
            * `players` - Each other player of the evening
          x-spec-enum-id: 104be782df883138
          title: Owed to
        active:
          type: boolean
          title: Offered
    PatchedMembershipRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        role:
          enum:
          - member
          - scorekeeper
          - treasurer
          - owner
          type: string
          description: |-
            * `member` - Member
            * `scorekeeper` - Scorekeeper
            * `treasurer` - Treasurer
            * `owner` - Owner
          x-spec-enum-id: af834e6445e3631a
        player:
          type: string
          format: uuid
          nullable: true
    PatchedPeriodRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        starts_on:
          type: string
          format: date
          nullable: true
          title: From
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
    PatchedPlayerRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        nicknames:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          maxItems: 20
        guest:
          type: boolean
        active:
          type: boolean
    PatchedSeasonRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        starts_on:
          type: string
          format: date
          title: First day
        ends_on:
          type: string
          format: date
          title: Last day
        scoring:
          enum:
          - par
          - loss_rate
          - penalty_points
          - evening_points
          - weights
          - formula
          type: string
          description: |-
            * `par` - Par: fewer losses than the table sizes lead one to expect
            * `loss_rate` - Loss rate: games lost per game played
            * `penalty_points` - Penalty points: 1 a lost half, 1 more a lost game
            * `evening_points` - Evening points: 7, 5, 4, 3, 2, and 1 for being there
            * `weights` - The club's own weights
            * `formula` - The club's own formula
          x-spec-enum-id: 502bf3a38fdd0cb9
        weights:
          type: object
          properties:
            evenings:
              type: number
              minimum: -1000
              maximum: 1000
            games:
              type: number
              minimum: -1000
              maximum: 1000
            expected_losses:
              type: number
              minimum: -1000
              maximum: 1000
            halves:
              type: number
              minimum: -1000
              maximum: 1000
            halves_lost:
              type: number
              minimum: -1000
              maximum: 1000
            halves_survived:
              type: number
              minimum: -1000
              maximum: 1000
            finals:
              type: number
              minimum: -1000
              maximum: 1000
            finals_lost:
              type: number
              minimum: -1000
              maximum: 1000
            finals_survived:
              type: number
              minimum: -1000
              maximum: 1000
            games_lost:
              type: number
              minimum: -1000
              maximum: 1000
            games_survived:
              type: number
              minimum: -1000
              maximum: 1000
            durchmarsch:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_first_throw:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_survived:
              type: number
              minimum: -1000
              maximum: 1000
            out:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_lost:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_won:
              type: number
              minimum: -1000
              maximum: 1000
            mats:
              type: number
              minimum: -1000
              maximum: 1000
            penalties:
              type: number
              minimum: -1000
              maximum: 1000
            hands:
              type: number
              minimum: -1000
              maximum: 1000
            fines:
              type: number
              minimum: -1000
              maximum: 1000
            place_1:
              type: number
              minimum: -1000
              maximum: 1000
            place_2:
              type: number
              minimum: -1000
              maximum: 1000
            place_3:
              type: number
              minimum: -1000
              maximum: 1000
            place_4:
              type: number
              minimum: -1000
              maximum: 1000
            place_5:
              type: number
              minimum: -1000
              maximum: 1000
            unplaced:
              type: number
              minimum: -1000
              maximum: 1000
          additionalProperties: false
          description: For the scoring `weights`.
        formula:
          type: object
          properties:
            points:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  points:
                    type: number
                    minimum: -1000
                    maximum: 1000
                additionalProperties: false
                required:
                - event
                - points
              maxItems: 100
              minItems: 1
            best:
              type: string
              enum:
              - highest
              - lowest
            per:
              type: string
              enum:
              - null
              - game
              - evening
              nullable: true
            tie_breaks:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  best:
                    type: string
                    enum:
                    - highest
                    - lowest
                additionalProperties: false
                required:
                - event
              maxItems: 100
            evening_places:
              type: array
              items:
                type: number
                minimum: -1000
                maximum: 1000
              maxItems: 100
              nullable: true
            evening_rest:
              type: number
              minimum: -1000
              maximum: 1000
            shared_ranks:
              type: string
              enum:
              - gaps
              - dense
          additionalProperties: false
          required:
          - points
          nullable: true
          description: For the scoring `formula`.
        min_games:
          type: integer
          maximum: 10000
          minimum: 0
          title: Games needed for a rank
        best_evenings:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          title: Best evenings that count
          description: Leave it empty to count every evening.
        rank_guests:
          type: boolean
          title: Guests get a rank
    PatchedUnitRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        code:
          type: string
          minLength: 1
          description: A short word such as “crate”. It cannot be changed later.
          maxLength: 20
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
          minLength: 1
          maxLength: 60
    Payment:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        reversed_by:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
          maxLength: 20
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - carried_to
      - club
      - creditor
      - debtor
      - reversed_by
      - unit
    PaymentRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
        debtor:
          type: string
          format: uuid
          nullable: true
        creditor:
          type: string
          format: uuid
          nullable: true
        unit:
          type: string
          minLength: 1
          maxLength: 20
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - club
      - creditor
      - debtor
      - unit
    Period:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        starts_on:
          type: string
          format: date
          nullable: true
          title: From
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
      required:
      - player
    PeriodRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        starts_on:
          type: string
          format: date
          nullable: true
          title: From
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
      required:
      - player
    Player:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 60
        nicknames:
          type: array
          items:
            type: string
            maxLength: 60
          maxItems: 20
        guest:
          type: boolean
        guest_until:
          type: string
          format: date
          readOnly: true
          nullable: true
        active:
          type: boolean
        merged_into:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        anonymised_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          title: Anonymised
      required:
      - anonymised_at
      - club
      - guest_until
      - merged_into
      - name
    PlayerReport:
      type: object
      properties:
        statistics:
          $ref: '#/components/schemas/PlayerStatistics'
        up_to_date:
          type: boolean
        records:
          type: array
          items:
            $ref: '#/components/schemas/Record'
      required:
      - records
      - statistics
      - up_to_date
    PlayerRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        nicknames:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          maxItems: 20
        guest:
          type: boolean
        active:
          type: boolean
      required:
      - club
      - name
    PlayerResult:
      type: object
      properties:
        name:
          type: string
        games:
          type: integer
        lost:
          type: integer
      required:
      - games
      - lost
      - name
    PlayerStatistics:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        games:
          type: integer
        evenings:
          type: integer
        attendance:
          $ref: '#/components/schemas/Number'
        loss_rate:
          $ref: '#/components/schemas/Number'
        expected_losses:
          $ref: '#/components/schemas/Number'
        par:
          $ref: '#/components/schemas/Number'
        schock_aus_by_throw:
          $ref: '#/components/schemas/Breakdown'
        hands_by_kind:
          $ref: '#/components/schemas/Breakdown'
        hands_by_dice:
          $ref: '#/components/schemas/Breakdown'
        faces:
          $ref: '#/components/schemas/Faces'
        losing_streak:
          $ref: '#/components/schemas/Streak'
        unbeaten_streak:
          $ref: '#/components/schemas/Streak'
        attendance_streak:
          $ref: '#/components/schemas/Streak'
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
        games_lost:
          $ref: '#/components/schemas/Count'
        games_survived:
          $ref: '#/components/schemas/Count'
        halves:
          $ref: '#/components/schemas/Count'
        halves_lost:
          $ref: '#/components/schemas/Count'
        halves_survived:
          $ref: '#/components/schemas/Count'
        finals:
          $ref: '#/components/schemas/Count'
        finals_lost:
          $ref: '#/components/schemas/Count'
        finals_survived:
          $ref: '#/components/schemas/Count'
        durchmarsch:
          $ref: '#/components/schemas/Count'
        schock_aus:
          $ref: '#/components/schemas/Count'
        schock_aus_first_throw:
          $ref: '#/components/schemas/Count'
        schock_aus_survived:
          $ref: '#/components/schemas/Count'
        rounds_lost:
          $ref: '#/components/schemas/Count'
        mats:
          $ref: '#/components/schemas/Count'
        penalties:
          $ref: '#/components/schemas/Count'
        rounds_won:
          $ref: '#/components/schemas/Count'
        hands:
          $ref: '#/components/schemas/Count'
      required:
      - attendance
      - attendance_streak
      - durchmarsch
      - evenings
      - expected_losses
      - faces
      - finals
      - finals_lost
      - finals_survived
      - games
      - games_lost
      - games_survived
      - halves
      - halves_lost
      - halves_survived
      - hands
      - hands_by_dice
      - hands_by_kind
      - head_to_head
      - losing_streak
      - loss_rate
      - mats
      - name
      - par
      - penalties
      - player
      - rounds_lost
      - rounds_won
      - schock_aus
      - schock_aus_by_throw
      - schock_aus_first_throw
      - schock_aus_survived
      - unbeaten_streak
    PointsByEvening:
      type: object
      properties:
        up_to_date:
          type: boolean
        as_closed:
          type: boolean
        earlier:
          type: string
          format: date
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/EveningPoints'
      required:
      - as_closed
      - earlier
      - results
      - up_to_date
    PointsByGame:
      type: object
      properties:
        points:
          type: number
          format: double
        results:
          type: array
          items:
            $ref: '#/components/schemas/GamePoints'
      required:
      - points
      - results
    Position:
      type: object
      properties:
        other:
          type: string
          format: uuid
          nullable: true
        other_name:
          type: string
        unit:
          type: string
        amount:
          type: integer
      required:
      - amount
      - other
      - other_name
      - unit
    PotWonBy:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        event:
          enum:
          - evenings
          - games
          - halves
          - halves_lost
          - halves_survived
          - finals
          - finals_lost
          - finals_survived
          - games_lost
          - games_survived
          - durchmarsch
          - schock_aus
          - schock_aus_first_throw
          - schock_aus_survived
          - out
          - rounds_lost
          - rounds_won
          - mats
          - penalties
          - hands
          - fines
          - place_1
          - place_2
          - place_3
          - place_4
          - place_5
          - unplaced
          - lost_game
          - lost_half
          - lost_final
          - mat
          - hand
          type: string
          description: |-
            * `evenings` - Evenings attended
            * `games` - Games played
            * `halves` - Halves played
            * `halves_lost` - Halves lost
            * `halves_survived` - Halves survived
            * `finals` - Finals played
            * `finals_lost` - Finals lost
            * `finals_survived` - Finals survived
            * `games_lost` - Games lost
            * `games_survived` - Games survived
            * `durchmarsch` - Durchmarsch
            * `schock_aus` - Schock aus
            * `schock_aus_first_throw` - Schock aus with the first throw
            * `schock_aus_survived` - Survived another's Schock aus
            * `out` - Order of getting out
            * `rounds_lost` - Rounds lost
            * `rounds_won` - Rounds won
            * `mats` - Mats taken
            * `penalties` - Penalty mats
            * `hands` - Hands thrown
            * `fines` - Fines
            * `place_1` - First of an evening
            * `place_2` - Second of an evening
            * `place_3` - Third of an evening
            * `place_4` - Fourth of an evening
            * `place_5` - Fifth of an evening
            * `unplaced` - There, but not among the first five
            * `lost_game` - Lost game
            * `lost_half` - Lost half
            * `lost_final` - Lost final
            * `mat` - Mat taken
            * `hand` - Named hand
          x-spec-enum-id: a282f9c02856d745
        hand:
          type: string
          maxLength: 3
        throws:
          type: integer
        players:
          type: integer
        place:
          type: integer
        kind:
          enum:
          - schock_aus
          - special
          - schock
          - general
          - straight
          - plain
          type: string
          description: |-
            * `schock_aus` - schock_aus
            * `special` - special
            * `schock` - schock
            * `general` - general
            * `straight` - straight
            * `plain` - plain
          x-spec-enum-id: d91eaec96182234d
        in:
          enum:
          - half
          - final
          type: string
          description: |-
            * `half` - half
            * `final` - final
          x-spec-enum-id: fe3547f7330f9cec
        stock:
          type: boolean
        fine_type:
          type: string
      required:
      - event
    PotWonByRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        event:
          enum:
          - evenings
          - games
          - halves
          - halves_lost
          - halves_survived
          - finals
          - finals_lost
          - finals_survived
          - games_lost
          - games_survived
          - durchmarsch
          - schock_aus
          - schock_aus_first_throw
          - schock_aus_survived
          - out
          - rounds_lost
          - rounds_won
          - mats
          - penalties
          - hands
          - fines
          - place_1
          - place_2
          - place_3
          - place_4
          - place_5
          - unplaced
          - lost_game
          - lost_half
          - lost_final
          - mat
          - hand
          type: string
          description: |-
            * `evenings` - Evenings attended
            * `games` - Games played
            * `halves` - Halves played
            * `halves_lost` - Halves lost
            * `halves_survived` - Halves survived
            * `finals` - Finals played
            * `finals_lost` - Finals lost
            * `finals_survived` - Finals survived
            * `games_lost` - Games lost
            * `games_survived` - Games survived
            * `durchmarsch` - Durchmarsch
            * `schock_aus` - Schock aus
            * `schock_aus_first_throw` - Schock aus with the first throw
            * `schock_aus_survived` - Survived another's Schock aus
            * `out` - Order of getting out
            * `rounds_lost` - Rounds lost
            * `rounds_won` - Rounds won
            * `mats` - Mats taken
            * `penalties` - Penalty mats
            * `hands` - Hands thrown
            * `fines` - Fines
            * `place_1` - First of an evening
            * `place_2` - Second of an evening
            * `place_3` - Third of an evening
            * `place_4` - Fourth of an evening
            * `place_5` - Fifth of an evening
            * `unplaced` - There, but not among the first five
            * `lost_game` - Lost game
            * `lost_half` - Lost half
            * `lost_final` - Lost final
            * `mat` - Mat taken
            * `hand` - Named hand
          x-spec-enum-id: a282f9c02856d745
        hand:
          type: string
          minLength: 1
          maxLength: 3
        throws:
          type: integer
        players:
          type: integer
        place:
          type: integer
        kind:
          enum:
          - schock_aus
          - special
          - schock
          - general
          - straight
          - plain
          type: string
          description: |-
            * `schock_aus` - schock_aus
            * `special` - special
            * `schock` - schock
            * `general` - general
            * `straight` - straight
            * `plain` - plain
          x-spec-enum-id: d91eaec96182234d
        in:
          enum:
          - half
          - final
          type: string
          description: |-
            * `half` - half
            * `final` - final
          x-spec-enum-id: fe3547f7330f9cec
        stock:
          type: boolean
        fine_type:
          type: string
          minLength: 1
      required:
      - event
    Preset:
      type: object
      properties:
        name:
          type: string
        house_rules:
          type: object
          properties:
            preset:
              type: string
              enum:
              - classic
              - championship
              - jule
            mats:
              type: integer
              minimum: 2
              maximum: 50
            mats_by_players:
              type: object
              properties:
                '2':
                  type: integer
                  minimum: 2
                  maximum: 50
                '3':
                  type: integer
                  minimum: 2
                  maximum: 50
                '4':
                  type: integer
                  minimum: 2
                  maximum: 50
                '5':
                  type: integer
                  minimum: 2
                  maximum: 50
                '6':
                  type: integer
                  minimum: 2
                  maximum: 50
                '7':
                  type: integer
                  minimum: 2
                  maximum: 50
                '8':
                  type: integer
                  minimum: 2
                  maximum: 50
                '9':
                  type: integer
                  minimum: 2
                  maximum: 50
                '10':
                  type: integer
                  minimum: 2
                  maximum: 50
                '11':
                  type: integer
                  minimum: 2
                  maximum: 50
                '12':
                  type: integer
                  minimum: 2
                  maximum: 50
                '13':
                  type: integer
                  minimum: 2
                  maximum: 50
                '14':
                  type: integer
                  minimum: 2
                  maximum: 50
                '15':
                  type: integer
                  minimum: 2
                  maximum: 50
                '16':
                  type: integer
                  minimum: 2
                  maximum: 50
                '17':
                  type: integer
                  minimum: 2
                  maximum: 50
                '18':
                  type: integer
                  minimum: 2
                  maximum: 50
                '19':
                  type: integer
                  minimum: 2
                  maximum: 50
                '20':
                  type: integer
                  minimum: 2
                  maximum: 50
              additionalProperties: false
            one_throw_only:
              type: array
              items:
                type: string
                enum:
                - straight
                - general
                - special
              minItems: 0
              maxItems: 3
            sixes:
              type: string
              enum:
              - pair
              - pair_and_triple
              - one_per_roll_left
              - none
            sixes_when:
              type: string
              enum:
              - roll_to_spare
              - first_roll
              - bonus_roll
            schock2_below_general:
              type: boolean
            special_hands:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                    minLength: 1
                    maxLength: 60
                  dice:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                  mats:
                    type: integer
                    minimum: 1
                    maximum: 50
                  above:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 6
                    minItems: 3
                    maxItems: 3
                additionalProperties: false
                required:
                - name
                - dice
                - mats
              minItems: 0
            tie_break:
              type: string
              enum:
              - throws_then_seat
              - seat
              - one_throw_then_seat
              - later_seat
              - roll_off
            schock_aus_tie:
              type: string
              enum:
              - as_others
              - later_seat
            format:
              type: string
              enum:
              - halves_and_final
              - single
              - first_to_lose_two
              - one_round
            keep:
              type: string
              enum:
              - any
              - ones
            kept_may_return:
              type: boolean
            opening:
              type: string
              enum:
              - hands
              - pip_sum
            one_throw_rounds:
              type: string
              enum:
              - none
              - first_of_game
              - first_of_evening
              - while_stock
            throw_limit:
              type: string
              enum:
              - leader
              - always_three
            next_leader:
              type: string
              enum:
              - loser
              - after_loser
            final_leader:
              type: string
              enum:
              - second_half_loser
              - first_half_loser
            phase_two:
              type: string
              enum:
              - transfer
              - discard
              - discard_when_two_remain
            phase_two_leader:
              type: string
              enum:
              - loser
              - most_mats
              - after_most_mats
              - fewest_mats
            schock_aus_mats:
              oneOf:
              - type: integer
                minimum: 1
                maximum: 50
              - type: string
                enum:
                - all
          additionalProperties: false
      required:
      - name
      - house_rules
    Price:
      type: object
      description: The player for whom the event counts pays, but for `schock_aus`
        the `payers` do.
      properties:
        event:
          enum:
          - evenings
          - games
          - halves
          - halves_lost
          - halves_survived
          - finals
          - finals_lost
          - finals_survived
          - games_lost
          - games_survived
          - durchmarsch
          - schock_aus
          - schock_aus_first_throw
          - schock_aus_survived
          - out
          - rounds_lost
          - rounds_won
          - mats
          - penalties
          - hands
          - fines
          - place_1
          - place_2
          - place_3
          - place_4
          - place_5
          - unplaced
          - lost_game
          - lost_half
          - lost_final
          - mat
          - hand
          type: string
          description: |-
            * `evenings` - Evenings attended
            * `games` - Games played
            * `halves` - Halves played
            * `halves_lost` - Halves lost
            * `halves_survived` - Halves survived
            * `finals` - Finals played
            * `finals_lost` - Finals lost
            * `finals_survived` - Finals survived
            * `games_lost` - Games lost
            * `games_survived` - Games survived
            * `durchmarsch` - Durchmarsch
            * `schock_aus` - Schock aus
            * `schock_aus_first_throw` - Schock aus with the first throw
            * `schock_aus_survived` - Survived another's Schock aus
            * `out` - Order of getting out
            * `rounds_lost` - Rounds lost
            * `rounds_won` - Rounds won
            * `mats` - Mats taken
            * `penalties` - Penalty mats
            * `hands` - Hands thrown
            * `fines` - Fines
            * `place_1` - First of an evening
            * `place_2` - Second of an evening
            * `place_3` - Third of an evening
            * `place_4` - Fourth of an evening
            * `place_5` - Fifth of an evening
            * `unplaced` - There, but not among the first five
            * `lost_game` - Lost game
            * `lost_half` - Lost half
            * `lost_final` - Lost final
            * `mat` - Mat taken
            * `hand` - Named hand
          x-spec-enum-id: a282f9c02856d745
        hand:
          type: string
          maxLength: 3
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
        unit:
          type: string
          maxLength: 20
        to:
          enum:
          - players
          - kitty
          - pot
          type: string
          description: |-
            * `players` - Each fellow player
            * `kitty` - Kitty
            * `pot` - Pot
          x-spec-enum-id: 1d70385469c22335
          title: Owed to
        payers:
          enum:
          - half
          - table
          type: string
          description: |-
            * `half` - The others in that half or final
            * `table` - All others at the table
          x-spec-enum-id: 2180502d6c8d5bd4
          title: Who pays
        throws:
          type: integer
        players:
          type: integer
        place:
          type: integer
        kind:
          enum:
          - schock_aus
          - special
          - schock
          - general
          - straight
          - plain
          type: string
          description: |-
            * `schock_aus` - schock_aus
            * `special` - special
            * `schock` - schock
            * `general` - general
            * `straight` - straight
            * `plain` - plain
          x-spec-enum-id: d91eaec96182234d
        in:
          enum:
          - half
          - final
          type: string
          description: |-
            * `half` - half
            * `final` - final
          x-spec-enum-id: fe3547f7330f9cec
        stock:
          type: boolean
        fine_type:
          type: string
      required:
      - amount
      - event
      - to
      - unit
    PriceRequest:
      type: object
      description: The player for whom the event counts pays, but for `schock_aus`
        the `payers` do.
      properties:
        event:
          enum:
          - evenings
          - games
          - halves
          - halves_lost
          - halves_survived
          - finals
          - finals_lost
          - finals_survived
          - games_lost
          - games_survived
          - durchmarsch
          - schock_aus
          - schock_aus_first_throw
          - schock_aus_survived
          - out
          - rounds_lost
          - rounds_won
          - mats
          - penalties
          - hands
          - fines
          - place_1
          - place_2
          - place_3
          - place_4
          - place_5
          - unplaced
          - lost_game
          - lost_half
          - lost_final
          - mat
          - hand
          type: string
          description: |-
            * `evenings` - Evenings attended
            * `games` - Games played
            * `halves` - Halves played
            * `halves_lost` - Halves lost
            * `halves_survived` - Halves survived
            * `finals` - Finals played
            * `finals_lost` - Finals lost
            * `finals_survived` - Finals survived
            * `games_lost` - Games lost
            * `games_survived` - Games survived
            * `durchmarsch` - Durchmarsch
            * `schock_aus` - Schock aus
            * `schock_aus_first_throw` - Schock aus with the first throw
            * `schock_aus_survived` - Survived another's Schock aus
            * `out` - Order of getting out
            * `rounds_lost` - Rounds lost
            * `rounds_won` - Rounds won
            * `mats` - Mats taken
            * `penalties` - Penalty mats
            * `hands` - Hands thrown
            * `fines` - Fines
            * `place_1` - First of an evening
            * `place_2` - Second of an evening
            * `place_3` - Third of an evening
            * `place_4` - Fourth of an evening
            * `place_5` - Fifth of an evening
            * `unplaced` - There, but not among the first five
            * `lost_game` - Lost game
            * `lost_half` - Lost half
            * `lost_final` - Lost final
            * `mat` - Mat taken
            * `hand` - Named hand
          x-spec-enum-id: a282f9c02856d745
        hand:
          type: string
          maxLength: 3
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
        unit:
          type: string
          minLength: 1
          maxLength: 20
        to:
          enum:
          - players
          - kitty
          - pot
          type: string
          description: |-
            * `players` - Each fellow player
            * `kitty` - Kitty
            * `pot` - Pot
          x-spec-enum-id: 1d70385469c22335
          title: Owed to
        payers:
          enum:
          - half
          - table
          type: string
          description: |-
            * `half` - The others in that half or final
            * `table` - All others at the table
          x-spec-enum-id: 2180502d6c8d5bd4
          title: Who pays
        throws:
          type: integer
        players:
          type: integer
        place:
          type: integer
        kind:
          enum:
          - schock_aus
          - special
          - schock
          - general
          - straight
          - plain
          type: string
          description: |-
            * `schock_aus` - schock_aus
            * `special` - special
            * `schock` - schock
            * `general` - general
            * `straight` - straight
            * `plain` - plain
          x-spec-enum-id: d91eaec96182234d
        in:
          enum:
          - half
          - final
          type: string
          description: |-
            * `half` - half
            * `final` - final
          x-spec-enum-id: fe3547f7330f9cec
        stock:
          type: boolean
        fine_type:
          type: string
          minLength: 1
      required:
      - amount
      - event
      - to
      - unit
    PublicLink:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        note:
          type: string
          maxLength: 60
        url:
          type: string
          nullable: true
          readOnly: true
          description: Only in the answer that created the link.
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
        revoked_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          title: Revoked
      required:
      - club
      - created_at
      - revoked_at
      - url
    PublicLinkRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        note:
          type: string
          maxLength: 60
      required:
      - club
    Question:
      type: object
      properties:
        line:
          type: integer
        sheet:
          type: string
        code:
          type: string
        detail:
          type: string
        path:
          type: array
          items:
            type: string
          description: The keys in `mapping` under which to answer.
        proposed:
          nullable: true
        choices:
          type: array
          items:
            type: string
          description: Empty if it asks for names, a year or a date.
      required:
      - choices
      - code
      - detail
      - line
      - path
      - proposed
      - sheet
    RankedHand:
      type: object
      properties:
        rank:
          type: integer
          minimum: 0
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 3
          maxItems: 3
        kind:
          type: string
          enum:
          - schock_aus
          - special
          - schock
          - general
          - straight
          - plain
        name:
          type: string
        mats:
          oneOf:
          - type: integer
            minimum: 1
            maximum: 50
          - type: string
            enum:
            - all
      required:
      - rank
      - dice
      - kind
      - name
      - mats
    Record:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        value:
          type: integer
          nullable: true
        games:
          type: integer
        holders:
          type: array
          items:
            $ref: '#/components/schemas/Holder'
      required:
      - games
      - holders
      - key
      - label
      - value
    RecoveryRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        address:
          type: string
          format: email
          minLength: 1
          maxLength: 254
      required:
      - address
    RedeemRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - code
    Refusal:
      type: object
      properties:
        type:
          enum:
          - validation_error
          - client_error
          - server_error
          type: string
          description: |-
            * `validation_error` - validation_error
            * `client_error` - client_error
            * `server_error` - server_error
          x-spec-enum-id: a236345986c6c06b
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
      required:
      - errors
      - type
    Remark:
      type: object
      properties:
        line:
          type: integer
        sheet:
          type: string
          description: Empty unless the workbook has several.
        code:
          type: string
        detail:
          type: string
        count:
          type: integer
          default: 1
          description: How many rows have this cause.
        lines:
          type: array
          items:
            type: integer
          description: The first few.
      required:
      - code
      - detail
      - line
      - lines
      - sheet
    Reversal:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        voucher:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        kind:
          enum:
          - payment
          - round
          - conversion
          - opening
          - expense
          - income
          - transfer
          type: string
          description: |-
            * `payment` - Payment
            * `round` - Bought the round
            * `conversion` - Conversion to money
            * `opening` - Opening balance
            * `expense` - Expense
            * `income` - Income
            * `transfer` - Transfer between box and bank
          x-spec-enum-id: 6af1c5913fbadd93
          readOnly: true
        unit:
          type: string
          readOnly: true
        amount:
          type: integer
          readOnly: true
      required:
      - amount
      - carried_to
      - club
      - kind
      - unit
      - voucher
    ReversalRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        voucher:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
      required:
      - club
      - voucher
    Roll:
      type: object
      properties:
        id:
          type: string
          format: uuid
        half:
          type: integer
          minimum: 0
        round:
          type: integer
          minimum: 0
        throw:
          type: integer
          minimum: 0
        player:
          type: string
          format: uuid
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 0
          maxItems: 3
        kept:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 0
          maxItems: 3
        stand:
          type: boolean
      required:
      - id
      - half
      - round
      - throw
      - player
      - dice
      - kept
      - stand
    RoundBought:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        reversed_by:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        debtor:
          type: string
          format: uuid
        players:
          type: array
          items:
            type: string
            format: uuid
          description: Who got a drink.
          maxItems: 500
      required:
      - carried_to
      - club
      - debtor
      - players
      - reversed_by
    RoundBoughtRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
        debtor:
          type: string
          format: uuid
        players:
          type: array
          items:
            type: string
            format: uuid
          description: Who got a drink.
          maxItems: 500
      required:
      - club
      - debtor
      - players
    Season:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 60
        starts_on:
          type: string
          format: date
          title: First day
        ends_on:
          type: string
          format: date
          title: Last day
        scoring:
          enum:
          - par
          - loss_rate
          - penalty_points
          - evening_points
          - weights
          - formula
          type: string
          description: |-
            * `par` - Par: fewer losses than the table sizes lead one to expect
            * `loss_rate` - Loss rate: games lost per game played
            * `penalty_points` - Penalty points: 1 a lost half, 1 more a lost game
            * `evening_points` - Evening points: 7, 5, 4, 3, 2, and 1 for being there
            * `weights` - The club's own weights
            * `formula` - The club's own formula
          x-spec-enum-id: 502bf3a38fdd0cb9
        weights:
          type: object
          properties:
            evenings:
              type: number
              minimum: -1000
              maximum: 1000
            games:
              type: number
              minimum: -1000
              maximum: 1000
            expected_losses:
              type: number
              minimum: -1000
              maximum: 1000
            halves:
              type: number
              minimum: -1000
              maximum: 1000
            halves_lost:
              type: number
              minimum: -1000
              maximum: 1000
            halves_survived:
              type: number
              minimum: -1000
              maximum: 1000
            finals:
              type: number
              minimum: -1000
              maximum: 1000
            finals_lost:
              type: number
              minimum: -1000
              maximum: 1000
            finals_survived:
              type: number
              minimum: -1000
              maximum: 1000
            games_lost:
              type: number
              minimum: -1000
              maximum: 1000
            games_survived:
              type: number
              minimum: -1000
              maximum: 1000
            durchmarsch:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_first_throw:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_survived:
              type: number
              minimum: -1000
              maximum: 1000
            out:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_lost:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_won:
              type: number
              minimum: -1000
              maximum: 1000
            mats:
              type: number
              minimum: -1000
              maximum: 1000
            penalties:
              type: number
              minimum: -1000
              maximum: 1000
            hands:
              type: number
              minimum: -1000
              maximum: 1000
            fines:
              type: number
              minimum: -1000
              maximum: 1000
            place_1:
              type: number
              minimum: -1000
              maximum: 1000
            place_2:
              type: number
              minimum: -1000
              maximum: 1000
            place_3:
              type: number
              minimum: -1000
              maximum: 1000
            place_4:
              type: number
              minimum: -1000
              maximum: 1000
            place_5:
              type: number
              minimum: -1000
              maximum: 1000
            unplaced:
              type: number
              minimum: -1000
              maximum: 1000
          additionalProperties: false
          description: For the scoring `weights`.
        formula:
          type: object
          properties:
            points:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  points:
                    type: number
                    minimum: -1000
                    maximum: 1000
                additionalProperties: false
                required:
                - event
                - points
              maxItems: 100
              minItems: 1
            best:
              type: string
              enum:
              - highest
              - lowest
            per:
              type: string
              enum:
              - null
              - game
              - evening
              nullable: true
            tie_breaks:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  best:
                    type: string
                    enum:
                    - highest
                    - lowest
                additionalProperties: false
                required:
                - event
              maxItems: 100
            evening_places:
              type: array
              items:
                type: number
                minimum: -1000
                maximum: 1000
              maxItems: 100
              nullable: true
            evening_rest:
              type: number
              minimum: -1000
              maximum: 1000
            shared_ranks:
              type: string
              enum:
              - gaps
              - dense
          additionalProperties: false
          required:
          - points
          nullable: true
          description: For the scoring `formula`.
        min_games:
          type: integer
          maximum: 10000
          minimum: 0
          title: Games needed for a rank
        best_evenings:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          title: Best evenings that count
          description: Leave it empty to count every evening.
        rank_guests:
          type: boolean
          title: Guests get a rank
        closed_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - closed_at
      - club
      - ends_on
      - name
      - starts_on
    SeasonLogLine:
      type: object
      properties:
        at:
          type: string
          format: date-time
        action:
          enum:
          - closed
          - reopened
          type: string
          description: |-
            * `closed` - CLOSED
            * `reopened` - REOPENED
          x-spec-enum-id: 067c510ac9cbda8c
        by:
          type: string
          nullable: true
        note:
          type: string
      required:
      - action
      - at
      - by
      - note
    SeasonNoteRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        note:
          type: string
          default: ''
          maxLength: 200
    SeasonRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        starts_on:
          type: string
          format: date
          title: First day
        ends_on:
          type: string
          format: date
          title: Last day
        scoring:
          enum:
          - par
          - loss_rate
          - penalty_points
          - evening_points
          - weights
          - formula
          type: string
          description: |-
            * `par` - Par: fewer losses than the table sizes lead one to expect
            * `loss_rate` - Loss rate: games lost per game played
            * `penalty_points` - Penalty points: 1 a lost half, 1 more a lost game
            * `evening_points` - Evening points: 7, 5, 4, 3, 2, and 1 for being there
            * `weights` - The club's own weights
            * `formula` - The club's own formula
          x-spec-enum-id: 502bf3a38fdd0cb9
        weights:
          type: object
          properties:
            evenings:
              type: number
              minimum: -1000
              maximum: 1000
            games:
              type: number
              minimum: -1000
              maximum: 1000
            expected_losses:
              type: number
              minimum: -1000
              maximum: 1000
            halves:
              type: number
              minimum: -1000
              maximum: 1000
            halves_lost:
              type: number
              minimum: -1000
              maximum: 1000
            halves_survived:
              type: number
              minimum: -1000
              maximum: 1000
            finals:
              type: number
              minimum: -1000
              maximum: 1000
            finals_lost:
              type: number
              minimum: -1000
              maximum: 1000
            finals_survived:
              type: number
              minimum: -1000
              maximum: 1000
            games_lost:
              type: number
              minimum: -1000
              maximum: 1000
            games_survived:
              type: number
              minimum: -1000
              maximum: 1000
            durchmarsch:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_first_throw:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_survived:
              type: number
              minimum: -1000
              maximum: 1000
            out:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_lost:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_won:
              type: number
              minimum: -1000
              maximum: 1000
            mats:
              type: number
              minimum: -1000
              maximum: 1000
            penalties:
              type: number
              minimum: -1000
              maximum: 1000
            hands:
              type: number
              minimum: -1000
              maximum: 1000
            fines:
              type: number
              minimum: -1000
              maximum: 1000
            place_1:
              type: number
              minimum: -1000
              maximum: 1000
            place_2:
              type: number
              minimum: -1000
              maximum: 1000
            place_3:
              type: number
              minimum: -1000
              maximum: 1000
            place_4:
              type: number
              minimum: -1000
              maximum: 1000
            place_5:
              type: number
              minimum: -1000
              maximum: 1000
            unplaced:
              type: number
              minimum: -1000
              maximum: 1000
          additionalProperties: false
          description: For the scoring `weights`.
        formula:
          type: object
          properties:
            points:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  points:
                    type: number
                    minimum: -1000
                    maximum: 1000
                additionalProperties: false
                required:
                - event
                - points
              maxItems: 100
              minItems: 1
            best:
              type: string
              enum:
              - highest
              - lowest
            per:
              type: string
              enum:
              - null
              - game
              - evening
              nullable: true
            tie_breaks:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  best:
                    type: string
                    enum:
                    - highest
                    - lowest
                additionalProperties: false
                required:
                - event
              maxItems: 100
            evening_places:
              type: array
              items:
                type: number
                minimum: -1000
                maximum: 1000
              maxItems: 100
              nullable: true
            evening_rest:
              type: number
              minimum: -1000
              maximum: 1000
            shared_ranks:
              type: string
              enum:
              - gaps
              - dense
          additionalProperties: false
          required:
          - points
          nullable: true
          description: For the scoring `formula`.
        min_games:
          type: integer
          maximum: 10000
          minimum: 0
          title: Games needed for a rank
        best_evenings:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          title: Best evenings that count
          description: Leave it empty to count every evening.
        rank_guests:
          type: boolean
          title: Guests get a rank
      required:
      - club
      - ends_on
      - name
      - starts_on
    SeasonTermsRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        scoring:
          enum:
          - par
          - loss_rate
          - penalty_points
          - evening_points
          - weights
          - formula
          type: string
          description: |-
            * `par` - Par: fewer losses than the table sizes lead one to expect
            * `loss_rate` - Loss rate: games lost per game played
            * `penalty_points` - Penalty points: 1 a lost half, 1 more a lost game
            * `evening_points` - Evening points: 7, 5, 4, 3, 2, and 1 for being there
            * `weights` - The club's own weights
            * `formula` - The club's own formula
          x-spec-enum-id: 502bf3a38fdd0cb9
        weights:
          type: object
          properties:
            evenings:
              type: number
              minimum: -1000
              maximum: 1000
            games:
              type: number
              minimum: -1000
              maximum: 1000
            expected_losses:
              type: number
              minimum: -1000
              maximum: 1000
            halves:
              type: number
              minimum: -1000
              maximum: 1000
            halves_lost:
              type: number
              minimum: -1000
              maximum: 1000
            halves_survived:
              type: number
              minimum: -1000
              maximum: 1000
            finals:
              type: number
              minimum: -1000
              maximum: 1000
            finals_lost:
              type: number
              minimum: -1000
              maximum: 1000
            finals_survived:
              type: number
              minimum: -1000
              maximum: 1000
            games_lost:
              type: number
              minimum: -1000
              maximum: 1000
            games_survived:
              type: number
              minimum: -1000
              maximum: 1000
            durchmarsch:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_first_throw:
              type: number
              minimum: -1000
              maximum: 1000
            schock_aus_survived:
              type: number
              minimum: -1000
              maximum: 1000
            out:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_lost:
              type: number
              minimum: -1000
              maximum: 1000
            rounds_won:
              type: number
              minimum: -1000
              maximum: 1000
            mats:
              type: number
              minimum: -1000
              maximum: 1000
            penalties:
              type: number
              minimum: -1000
              maximum: 1000
            hands:
              type: number
              minimum: -1000
              maximum: 1000
            fines:
              type: number
              minimum: -1000
              maximum: 1000
            place_1:
              type: number
              minimum: -1000
              maximum: 1000
            place_2:
              type: number
              minimum: -1000
              maximum: 1000
            place_3:
              type: number
              minimum: -1000
              maximum: 1000
            place_4:
              type: number
              minimum: -1000
              maximum: 1000
            place_5:
              type: number
              minimum: -1000
              maximum: 1000
            unplaced:
              type: number
              minimum: -1000
              maximum: 1000
          additionalProperties: false
          description: For the scoring `weights`.
        formula:
          type: object
          properties:
            points:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  points:
                    type: number
                    minimum: -1000
                    maximum: 1000
                additionalProperties: false
                required:
                - event
                - points
              maxItems: 100
              minItems: 1
            best:
              type: string
              enum:
              - highest
              - lowest
            per:
              type: string
              enum:
              - null
              - game
              - evening
              nullable: true
            tie_breaks:
              type: array
              items:
                type: object
                properties:
                  event:
                    type: string
                    enum:
                    - evenings
                    - games
                    - expected_losses
                    - halves
                    - halves_lost
                    - halves_survived
                    - finals
                    - finals_lost
                    - finals_survived
                    - games_lost
                    - games_survived
                    - durchmarsch
                    - schock_aus
                    - schock_aus_first_throw
                    - schock_aus_survived
                    - out
                    - rounds_lost
                    - rounds_won
                    - mats
                    - penalties
                    - hands
                    - fines
                    - place_1
                    - place_2
                    - place_3
                    - place_4
                    - place_5
                    - unplaced
                  hand:
                    type: string
                    pattern: ^[1-6]{3}$
                  kind:
                    type: string
                    enum:
                    - schock_aus
                    - special
                    - schock
                    - general
                    - straight
                    - plain
                  in:
                    type: string
                    enum:
                    - half
                    - final
                  throws:
                    type: integer
                    minimum: 1
                    maximum: 4
                  players:
                    type: integer
                    minimum: 2
                    maximum: 20
                  place:
                    type: integer
                    minimum: 1
                    maximum: 20
                  stock:
                    type: boolean
                  fine_type:
                    type: string
                    format: uuid
                  best:
                    type: string
                    enum:
                    - highest
                    - lowest
                additionalProperties: false
                required:
                - event
              maxItems: 100
            evening_places:
              type: array
              items:
                type: number
                minimum: -1000
                maximum: 1000
              maxItems: 100
              nullable: true
            evening_rest:
              type: number
              minimum: -1000
              maximum: 1000
            shared_ranks:
              type: string
              enum:
              - gaps
              - dense
          additionalProperties: false
          required:
          - points
          nullable: true
          description: For the scoring `formula`.
        min_games:
          type: integer
          maximum: 10000
          minimum: 0
          title: Games needed for a rank
        best_evenings:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          title: Best evenings that count
          description: Leave it empty to count every evening.
        rank_guests:
          type: boolean
          title: Guests get a rank
    Standing:
      type: object
      properties:
        rank:
          type: integer
          nullable: true
        unranked:
          enum:
          - guest
          - too_few_games
          - null
          type: string
          description: |-
            * `guest` - guest
            * `too_few_games` - too_few_games
          x-spec-enum-id: 1ed64a447378c3d7
          nullable: true
        points:
          type: number
          format: double
        move:
          type: integer
          nullable: true
        games:
          type: integer
        games_lost:
          type: integer
        halves_lost:
          type: integer
        evenings:
          type: integer
        counted_evenings:
          type: array
          items:
            type: string
            format: date
          nullable: true
        player:
          type: string
          format: uuid
        parts:
          type: array
          items:
            $ref: '#/components/schemas/Part'
        name:
          type: string
      required:
      - counted_evenings
      - evenings
      - games
      - games_lost
      - halves_lost
      - move
      - name
      - parts
      - player
      - points
      - rank
      - unranked
    Statement:
      type: object
      description: |-
        A positive amount is owed by the player, and an `other` of null is the kitty.

        A line's `source` is its game, fine or voucher. `parts` adds up all pages' lines by cause.
      properties:
        up_to_date:
          type: boolean
        player:
          type: string
          format: uuid
        first:
          type: string
          format: date
        last:
          type: string
          format: date
        opening:
          type: object
          additionalProperties:
            type: integer
          description: Owed per unit; negative is credit.
        closing:
          type: object
          additionalProperties:
            type: integer
        opening_with:
          type: array
          items:
            $ref: '#/components/schemas/Position'
        closing_with:
          type: array
          items:
            $ref: '#/components/schemas/Position'
        parts:
          type: array
          items:
            $ref: '#/components/schemas/CauseSum'
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/StatementLine'
      required:
      - closing
      - closing_with
      - first
      - last
      - next
      - opening
      - opening_with
      - parts
      - player
      - previous
      - results
      - up_to_date
    StatementLine:
      type: object
      properties:
        date:
          type: string
          format: date
        cause:
          type: string
        source:
          type: string
          format: uuid
          nullable: true
        game:
          type: string
          format: uuid
          nullable: true
        text:
          type: string
        reversal:
          type: boolean
        other:
          type: string
          format: uuid
          nullable: true
        other_name:
          type: string
        unit:
          type: string
        amount:
          type: integer
      required:
      - amount
      - cause
      - date
      - game
      - other
      - other_name
      - reversal
      - source
      - text
      - unit
    Statistics:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerStatistics'
        up_to_date:
          type: boolean
        evenings:
          type: integer
        games:
          type: integer
        totals:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Count'
        records:
          type: array
          items:
            $ref: '#/components/schemas/Record'
      required:
      - evenings
      - games
      - records
      - results
      - totals
      - up_to_date
    Step:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        up_to:
          type: integer
          description: The last quantity.
        per:
          type: integer
          description: For each begun.
        amount:
          type: integer
      required:
      - amount
    StepRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        up_to:
          type: integer
          description: The last quantity.
        per:
          type: integer
          description: For each begun.
        amount:
          type: integer
      required:
      - amount
    Streak:
      type: object
      properties:
        games:
          type: integer
        value:
          allOf:
          - $ref: '#/components/schemas/StreakValue'
          nullable: true
      required:
      - games
      - value
    StreakValue:
      type: object
      properties:
        current:
          type: integer
        longest:
          type: integer
      required:
      - current
      - longest
    Suggestion:
      type: object
      properties:
        name:
          type: string
        like:
          type: array
          items:
            type: string
      required:
      - like
      - name
    Summary:
      type: object
      properties:
        text:
          type: string
      required:
      - text
    Table:
      type: object
      properties:
        up_to_date:
          type: boolean
        closed:
          type: boolean
        scoring:
          enum:
          - par
          - loss_rate
          - penalty_points
          - evening_points
          - weights
          - formula
          type: string
          description: |-
            * `par` - PAR
            * `loss_rate` - LOSS_RATE
            * `penalty_points` - PENALTY_POINTS
            * `evening_points` - EVENING_POINTS
            * `weights` - WEIGHTS
            * `formula` - FORMULA
          x-spec-enum-id: 3fd563c988eacf5c
        lowest_first:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - closed
      - lowest_first
      - results
      - scoring
      - up_to_date
    TablePreview:
      type: object
      properties:
        up_to_date:
          type: boolean
        whole:
          type: boolean
        now:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - now
      - results
      - up_to_date
      - whole
    Tariff:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        starts_on:
          type: string
          format: date
          title: In force from
        prices:
          type: array
          items:
            $ref: '#/components/schemas/Price'
          description: 'Left out: a lost game costs one drink to each. Empty: play
            costs nothing.'
        monthly_dues:
          type: integer
          maximum: 2147483647
          minimum: 0
        dues_from:
          type: string
          format: date
          readOnly: true
          description: The first month that costs `monthly_dues`.
        guest_fee:
          type: integer
          maximum: 2147483647
          minimum: 0
        absence:
          enum:
          - nothing
          - flat
          - average
          type: string
          description: |-
            * `nothing` - Nothing
            * `flat` - A flat sum
            * `average` - The members' average of that evening
          x-spec-enum-id: 61a3cad0d4b22146
          title: Absence costs
        absence_fee:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: Flat sum
        excused_fee:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: Flat sum when excused
        excused_percent:
          type: integer
          maximum: 32767
          minimum: 0
          title: Percent of the average when excused
        withdrawn_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        replaced:
          type: boolean
          readOnly: true
        host_share:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: The host's share
        guest_cap:
          type: integer
          maximum: 2147483647
          minimum: 0
          nullable: true
          title: A guest pays at most
        absence_unit:
          type: string
          title: Unit of the flat sum
          maxLength: 20
        due_days:
          type: integer
          maximum: 32767
          minimum: 0
          nullable: true
          title: Days to pay
        pot_won_by:
          allOf:
          - $ref: '#/components/schemas/PotWonBy'
          nullable: true
      required:
      - club
      - dues_from
      - replaced
      - starts_on
      - withdrawn_at
    TariffPreview:
      type: object
      description: The last evening with debts, `before` as it was charged and `after`
        under this tariff.
      properties:
        date:
          type: string
          format: date
          nullable: true
        lines:
          type: array
          items:
            $ref: '#/components/schemas/TriedLine'
        players:
          type: array
          items:
            $ref: '#/components/schemas/TriedTotal'
      required:
      - date
      - lines
      - players
    TariffRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        starts_on:
          type: string
          format: date
          title: In force from
        prices:
          type: array
          items:
            $ref: '#/components/schemas/PriceRequest'
          description: 'Left out: a lost game costs one drink to each. Empty: play
            costs nothing.'
        monthly_dues:
          type: integer
          maximum: 2147483647
          minimum: 0
        guest_fee:
          type: integer
          maximum: 2147483647
          minimum: 0
        absence:
          enum:
          - nothing
          - flat
          - average
          type: string
          description: |-
            * `nothing` - Nothing
            * `flat` - A flat sum
            * `average` - The members' average of that evening
          x-spec-enum-id: 61a3cad0d4b22146
          title: Absence costs
        absence_fee:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: Flat sum
        excused_fee:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: Flat sum when excused
        excused_percent:
          type: integer
          maximum: 32767
          minimum: 0
          title: Percent of the average when excused
        host_share:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: The host's share
        guest_cap:
          type: integer
          maximum: 2147483647
          minimum: 0
          nullable: true
          title: A guest pays at most
        absence_unit:
          type: string
          minLength: 1
          title: Unit of the flat sum
          maxLength: 20
        due_days:
          type: integer
          maximum: 32767
          minimum: 0
          nullable: true
          title: Days to pay
        pot_won_by:
          allOf:
          - $ref: '#/components/schemas/PotWonByRequest'
          nullable: true
      required:
      - club
      - starts_on
    TariffTemplate:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        prices:
          type: array
          items:
            $ref: '#/components/schemas/Price'
        pot_won_by:
          allOf:
          - $ref: '#/components/schemas/PotWonBy'
          nullable: true
      required:
      - key
      - name
      - pot_won_by
      - prices
    Token:
      type: object
      properties:
        token:
          type: string
        user:
          $ref: '#/components/schemas/Me'
      required:
      - token
      - user
    Transfer:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        carried_to:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The day on which it counts in the cash report, if its own was
            closed.
        note:
          type: string
          maxLength: 200
        reversed_by:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - carried_to
      - club
      - method
      - reversed_by
    TransferRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        note:
          type: string
          maxLength: 200
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        method:
          enum:
          - cash
          - bank
          type: string
          description: |-
            * `cash` - Cash box
            * `bank` - Bank
          x-spec-enum-id: c1162f3239e441f2
          title: Box or bank
      required:
      - amount
      - club
      - method
    TriedLine:
      type: object
      properties:
        sentence:
          type: string
        warning:
          type: string
          nullable: true
        times:
          type: integer
        unit:
          type: string
        amount:
          type: integer
      required:
      - amount
      - sentence
      - times
      - unit
      - warning
    TriedTotal:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        before:
          type: object
          additionalProperties:
            type: integer
        after:
          type: object
          additionalProperties:
            type: integer
      required:
      - after
      - before
      - name
      - player
    Unit:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        code:
          type: string
          description: A short word such as “crate”. It cannot be changed later.
          maxLength: 20
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
          maxLength: 60
      required:
      - club
      - code
      - name
    UnitRequest:
      type: object
      description: Checks shapes only. Uniqueness and all other rules are the service's.
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        code:
          type: string
          minLength: 1
          description: A short word such as “crate”. It cannot be changed later.
          maxLength: 20
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - club
      - code
      - name
    UploadRequest:
      type: object
      description: 'Refuses unknown fields: a misspelt one would otherwise be dropped
        without a word.'
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        file:
          type: string
          format: binary
        dry_run:
          type: boolean
          default: false
        create_debts:
          type: boolean
          default: false
        date_order:
          enum:
          - day_first
          - month_first
          type: string
          description: |-
            * `day_first` - day_first
            * `month_first` - month_first
          x-spec-enum-id: 9ea3c6229542c1c6
        encoding:
          type: string
          minLength: 1
          maxLength: 30
        sheet:
          type: string
          minLength: 1
          maxLength: 100
        names:
          type: string
          minLength: 1
          description: 'Whom a spelling means, as JSON: {"Joerg": "Jörg"}.'
        mapping:
          type: string
          minLength: 1
          description: 'What rows and columns mean, as JSON: a dry run''s `mapping`,
            or a part of it.'
      required:
      - club
      - file
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
    cookieAuth:
      type: apiKey
      in: cookie
      name: sessionid
  responses:
    '400':
      description: Malformed
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '401':
      description: Not signed in
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '403':
      description: The role may not
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '404':
      description: Absent, or another club's
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '503':
      description: The database is away, or the club is busy; try again
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '408':
      description: The body did not arrive in time
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '409':
      description: Conflict
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '413':
      description: Too large
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '415':
      description: Another media type is expected
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '422':
      description: Against the rules
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
    '429':
      description: Too many tries; see Retry-After
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
