openapi: 3.0.3
info:
  title: Schocken League
  version: '1'
  description: Records a Schocken club's games, and keeps its standings and its books.
paths:
  /api/v1/auth/account/:
    post:
      operationId: auth_account_create
      description: |-
        Sets one's own user name, password or address.

        A device gives name and password, or only an address for notices.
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
      summary: Sets one's own user name, password or address
      x-heading: Signing in and access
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
      summary: Makes a code that signs one other device in, within ten minutes
      x-heading: Signing in and access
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
                properties:
                  account:
                    type: object
                    properties:
                      id:
                        type: string
                        format: uuid
                      username:
                        type: string
                      first_name:
                        type: string
                      last_name:
                        type: string
                      email:
                        type: string
                      date_joined:
                        type: string
                        format: date-time
                      last_login:
                        type: string
                        format: date-time
                        nullable: true
                    required:
                    - id
                    - username
                    - first_name
                    - last_name
                    - email
                    - date_joined
                    - last_login
                  devices:
                    type: array
                    items:
                      type: object
                      properties:
                        kind:
                          type: string
                        name:
                          type: string
                        since:
                          type: string
                          format: date-time
                        last_used:
                          type: string
                          format: date-time
                      required:
                      - kind
                      - name
                      - since
                      - last_used
                    minItems: 0
                  unconfirmed_addresses:
                    type: array
                    items:
                      type: object
                      properties:
                        address:
                          type: string
                        expires_at:
                          type: string
                          format: date-time
                      required:
                      - address
                      - expires_at
                    minItems: 0
                  admin_changes:
                    type: array
                    items:
                      type: object
                      properties:
                        action_time:
                          type: string
                          format: date-time
                        object_repr:
                          type: string
                        change_message:
                          type: string
                      required:
                      - action_time
                      - object_repr
                      - change_message
                    minItems: 0
                  clubs:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                      required:
                      - name
                      additionalProperties: true
                      description: And each table's rows, as stored.
                    minItems: 0
                required:
                - account
                - devices
                - unconfirmed_addresses
                - admin_changes
                - clubs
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
      summary: All that is stored about the user and the user's players
      x-heading: Signing in and access
  /api/v1/auth/devices/:
    get:
      operationId: auth_devices_list
      description: The browsers and tokens by which the user is signed in, and the
        user's TVs.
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
      summary: The browsers and tokens by which the user is signed in, and the user's
        TVs
      x-heading: Signing in and access
  /api/v1/auth/devices/{id}/:
    delete:
      operationId: auth_devices_destroy
      description: Ends one of the user's devices. Any other id changes nothing.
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
      summary: Ends one of the user's devices
      x-heading: Signing in and access
  /api/v1/auth/invitation/:
    post:
      operationId: auth_invitation_create
      description: Shows the club and the names that an invitation offers, without
        joining.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationCodeRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenedInvitation'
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
      summary: Shows the club and the names that an invitation offers, without joining
      x-heading: Signing in and access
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
      summary: Signs a new device in with an invitation's code
      x-heading: Signing in and access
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
      summary: Signs in with a password
      x-heading: Signing in and access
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
      summary: Revokes the token that the request carries
      x-heading: Signing in and access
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
      summary: The signed-in user's clubs, roles and players
      x-heading: Signing in and access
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
      summary: Mails a link for a new password
      x-heading: Signing in and access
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
      summary: Signs in with a code from another device
      x-heading: Signing in and access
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
      summary: List the bank accounts
      x-heading: Money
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
      summary: Add a bank account
      x-heading: Money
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
      summary: Read a bank account
      x-heading: Money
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
      summary: Edit a bank account
      x-heading: Money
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
      summary: Remove a bank account
      x-heading: Money
  /api/v1/bank-lines/:
    get:
      operationId: bank_lines_list
      description: The lines of the bank's statements, oldest first.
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
        name: state
        schema:
          type: string
          enum:
          - booked
          - ignored
          - open
        description: |-
          * `open` - open
          * `booked` - booked
          * `ignored` - left out
      tags:
      - bank-lines
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBankLineList'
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
      summary: List the bank lines
      x-heading: Money
  /api/v1/bank-lines/{id}/:
    get:
      operationId: bank_lines_retrieve
      description: The lines of the bank's statements, oldest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - bank-lines
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankLine'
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
      summary: Read a bank line
      x-heading: Money
  /api/v1/bank-lines/{id}/book/:
    post:
      operationId: bank_lines_book_create
      description: Books a line, or leaves it out. With only `player` it is a payment.
        A repeat is a 200.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - bank-lines
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BookingRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankLine'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankLine'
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
      summary: Books a line, or leaves it out
      x-heading: Money
  /api/v1/bank-lines/{id}/undo/:
    post:
      operationId: bank_lines_undo_create
      description: Opens a line again, and reverses the voucher that it made.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - bank-lines
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankLine'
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
      summary: Opens a line again, and reverses the voucher that it made
      x-heading: Money
  /api/v1/bank-statements/:
    post:
      operationId: bank_statements_create
      description: Reads a bank statement. It is a 200 if no line was new. Nothing
        is booked.
      tags:
      - bank-statements
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/BankUploadRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Uploaded'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Uploaded'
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
      summary: Reads a bank statement
      x-heading: Money
  /api/v1/box-counts/:
    get:
      operationId: box_counts_list
      description: The cents that were found in the cash box. What differs from the
        books is its `cash`.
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
      - box-counts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBoxCountList'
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
      summary: List the box counts
      x-heading: Money
    post:
      operationId: box_counts_create
      description: The cents that were found in the cash box. What differs from the
        books is its `cash`.
      tags:
      - box-counts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoxCountRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoxCount'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoxCount'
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
      summary: Add a box count
      x-heading: Money
  /api/v1/box-counts/{id}/:
    get:
      operationId: box_counts_retrieve
      description: The cents that were found in the cash box. What differs from the
        books is its `cash`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - box-counts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoxCount'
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
      summary: Read a box count
      x-heading: Money
  /api/v1/buy-ins/:
    get:
      operationId: buy_ins_list
      description: A new member, the `debtor`, owes the kitty these cents for joining.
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
      - buy-ins
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBuyInList'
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
      summary: List the buy ins
      x-heading: Money
    post:
      operationId: buy_ins_create
      description: A new member, the `debtor`, owes the kitty these cents for joining.
      tags:
      - buy-ins
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BuyInRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuyIn'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuyIn'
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
      summary: Add a buy in
      x-heading: Money
  /api/v1/buy-ins/{id}/:
    get:
      operationId: buy_ins_retrieve
      description: A new member, the `debtor`, owes the kitty these cents for joining.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - buy-ins
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuyIn'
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
      summary: Read a buy in
      x-heading: Money
  /api/v1/calendar-rules/:
    get:
      operationId: calendar_rules_list
      description: Plans evenings a year ahead. An edit plans them anew, but for what
        was set on one alone.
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
      - calendar-rules
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCalendarRuleList'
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
      summary: List the calendar rules
      x-heading: Calendar
    post:
      operationId: calendar_rules_create
      description: Plans evenings a year ahead. An edit plans them anew, but for what
        was set on one alone.
      tags:
      - calendar-rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CalendarRuleRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarRule'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarRule'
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
      summary: Add a calendar rule
      x-heading: Calendar
  /api/v1/calendar-rules/{id}/:
    get:
      operationId: calendar_rules_retrieve
      description: Plans evenings a year ahead. An edit plans them anew, but for what
        was set on one alone.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - calendar-rules
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarRule'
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
      summary: Read a calendar rule
      x-heading: Calendar
    patch:
      operationId: calendar_rules_partial_update
      description: Plans evenings a year ahead. An edit plans them anew, but for what
        was set on one alone.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - calendar-rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCalendarRuleRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarRule'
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
      summary: Edit a calendar rule
      x-heading: Calendar
    delete:
      operationId: calendar_rules_destroy
      description: Plans evenings a year ahead. An edit plans them anew, but for what
        was set on one alone.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - calendar-rules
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
      summary: Remove a calendar rule
      x-heading: Calendar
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
      summary: List the closings
      x-heading: Money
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
      summary: Add a closing
      x-heading: Money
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
      summary: Read a closing
      x-heading: Money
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
      summary: Reopens the evening, and takes back what absence cost
      x-heading: Money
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
      summary: List the clubs
      x-heading: Clubs, evenings and games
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
      summary: Add a club
      x-heading: Clubs, evenings and games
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
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/gzip:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The whole club, for `schocken restore_club`
      x-heading: Import and export
  /api/v1/clubs/{id}/blank-workbooks/{name}.xlsx:
    get:
      operationId: clubs_blank_workbook
      description: A workbook with the club's names in it, to fill in and import.
        For owners.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: name
        schema:
          type: string
          enum:
          - balances
          - games
          - losses
        required: true
      tags:
      - clubs
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: A workbook with the club's names in it, to fill in and import
      x-heading: Import and export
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
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: Standings, games, a player's statement or the cash report, for a spreadsheet
      x-heading: Import and export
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
      summary: Read a club
      x-heading: Clubs, evenings and games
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
      summary: Edit a club
      x-heading: Clubs, evenings and games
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Who owes whom, netted per pair and unit
      x-heading: Money
  /api/v1/clubs/{id}/bank-comparison/:
    get:
      operationId: clubs_bank_comparison
      description: Holds the bank's last balance against the books'.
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
                $ref: '#/components/schemas/BankComparison'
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
      summary: Holds the bank's last balance against the books'
      x-heading: Money
  /api/v1/clubs/{id}/book-bank-lines/:
    post:
      operationId: clubs_book_bank_lines
      description: Books the bank lines whose proposal is certain.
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
                $ref: '#/components/schemas/Booked'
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
      summary: Books the bank lines whose proposal is certain
      x-heading: Money
  /api/v1/clubs/{id}/calendar-link/:
    get:
      operationId: clubs_calendar_link_retrieve
      description: Whether you have a link for a calendar app.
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
                $ref: '#/components/schemas/CalendarLink'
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
      summary: Whether you have a link for a calendar app
      x-heading: Calendar
    post:
      operationId: clubs_calendar_link_create
      description: Makes your link for a calendar app, in place of an earlier one.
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
                $ref: '#/components/schemas/CalendarLink'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarLink'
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
      summary: Makes your link for a calendar app, in place of an earlier one
      x-heading: Calendar
    delete:
      operationId: clubs_calendar_link_destroy
      description: Your link shows nothing any more.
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
      summary: Your link shows nothing any more
      x-heading: Calendar
  /api/v1/clubs/{id}/cash-book/:
    get:
      operationId: clubs_cash_book_retrieve
      description: All vouchers with a running balance, the latest date first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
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
                $ref: '#/components/schemas/CashBook'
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
      summary: All vouchers with a running balance, the latest date first
      x-heading: Money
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The cash box and what is owed to the kitty, between any two days
      x-heading: Money
  /api/v1/clubs/{id}/champions/:
    get:
      operationId: clubs_champions_retrieve
      description: The champions of the seasons that are over, the latest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Champions'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The champions of the seasons that are over, the latest first
      x-heading: Sharing
  /api/v1/clubs/{id}/changes/:
    get:
      operationId: clubs_changes_retrieve
      description: What was created, changed or removed since `after`. Without it,
        the place to start.
      parameters:
      - in: header
        name: Prefer
        schema:
          type: string
        description: With `wait=25`, the answer waits up to so many seconds for a
          change; at most 60.
      - in: query
        name: after
        schema:
          type: string
        description: The `cursor` of the last answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
          default: 200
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
                $ref: '#/components/schemas/Changes'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '410':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: The cursor is too old; fetch everything anew
        '503':
          $ref: '#/components/responses/503'
      summary: What was created, changed or removed since `after`
      x-heading: Change feed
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Each player's rank and points after each evening
      x-heading: Seasons and statistics
  /api/v1/clubs/{id}/excuse-deadline/:
    get:
      operationId: clubs_excuse_deadline_retrieve
      description: How many hours before an evening a member must say no to be excused.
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
                $ref: '#/components/schemas/ExcuseDeadline'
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
      summary: How many hours before an evening a member must say no to be excused
      x-heading: Calendar
    patch:
      operationId: clubs_excuse_deadline_partial_update
      description: Sets the deadline for excuses.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedExcuseDeadlineRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExcuseDeadline'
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
      summary: Sets the deadline for excuses
      x-heading: Calendar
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
      summary: The club's hands, best first, with their names and worth
      x-heading: Clubs, evenings and games
  /api/v1/clubs/{id}/luck/:
    get:
      operationId: clubs_luck_retrieve
      description: Each player's luck beside their choices, from all of the club's
        games with rolls.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Luck'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Each player's luck beside their choices, from all of the club's games
        with rolls
      x-heading: Odds
  /api/v1/clubs/{id}/notice-choices/:
    get:
      operationId: clubs_notice_choices_retrieve
      description: Which notices you have chosen. At first, none.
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
                $ref: '#/components/schemas/NoticeChoices'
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
      summary: Which notices you have chosen
      x-heading: Notices
    patch:
      operationId: clubs_notice_choices_partial_update
      description: Chooses your notices. A list that is sent replaces the one before.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNoticeChoicesRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeChoices'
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
      summary: Chooses your notices
      x-heading: Notices
  /api/v1/clubs/{id}/notices/:
    get:
      operationId: clubs_notices_list
      description: Your notices of the last 90 days, newest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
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
                $ref: '#/components/schemas/PaginatedNoticeList'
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
      summary: Your notices of the last 90 days, newest first
      x-heading: Notices
  /api/v1/clubs/{id}/notices/trial/:
    post:
      operationId: clubs_notices_trial_create
      description: Sends you a notice, to see that they arrive.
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
                $ref: '#/components/schemas/Trial'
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
      summary: Sends you a notice, to see that they arrive
      x-heading: Notices
  /api/v1/clubs/{id}/overview/:
    get:
      operationId: clubs_overview_retrieve
      description: The caller's tab and rank, the last evening and the next, as on
        the front page.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Overview'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The caller's tab and rank, the last evening and the next, as on the
        front page
      x-heading: Seasons and statistics
  /api/v1/clubs/{id}/picture/:
    get:
      operationId: clubs_picture_retrieve
      description: The all-time table as a picture. It is a PNG, 1080 px wide.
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
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The all-time table as a picture
      x-heading: Sharing
  /api/v1/clubs/{id}/push-subscription/:
    put:
      operationId: clubs_push_subscription_update
      description: Sets the push subscription of this session or token. It ends with
        the sign-in.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushSubscriptionRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeChoices'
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
      summary: Sets the push subscription of this session or token
      x-heading: Notices
    delete:
      operationId: clubs_push_subscription_destroy
      description: Ends the push subscription of this session or token.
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
      summary: Ends the push subscription of this session or token
      x-heading: Notices
  /api/v1/clubs/{id}/records/:
    get:
      operationId: clubs_records_retrieve
      description: Records and milestones. Also each player's fines, noted hands and
        cost.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/RecordBook'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Records and milestones
      x-heading: Seasons and statistics
  /api/v1/clubs/{id}/sheet/:
    get:
      operationId: clubs_sheet_retrieve
      description: A date's games and fines as a score sheet, with the columns that
        its statute needs.
      parameters:
      - in: query
        name: date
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
                $ref: '#/components/schemas/Sheet'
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
      summary: A date's games and fines as a score sheet, with the columns that its
        statute needs
      x-heading: Score sheet
    post:
      operationId: clubs_sheet_create
      description: Adds and corrects games and fines, whole or not at all. What is
        left out stays.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedSheetRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
      summary: Adds and corrects games and fines, whole or not at all
      x-heading: Score sheet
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The table, best first
      x-heading: Seasons and statistics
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Every player's figures, and the records
      x-heading: Seasons and statistics
  /api/v1/clubs/{id}/text/:
    get:
      operationId: clubs_text_retrieve
      description: The all-time table as a text for the group chat.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/SharedText'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The all-time table as a text for the group chat
      x-heading: Sharing
  /api/v1/clubs/{id}/treasury/:
    get:
      operationId: clubs_treasury_retrieve
      description: What box and bank hold, and who owes the kitty money.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Treasury'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: What box and bank hold, and who owes the kitty money
      x-heading: Money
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
      summary: List the conversions
      x-heading: Money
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
      summary: Add a conversion
      x-heading: Money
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
      summary: Read a conversion
      x-heading: Money
  /api/v1/entrants/:
    get:
      operationId: entrants_list
      description: Entrants, by name. One who has been drawn cannot be deleted, and
        withdraws instead.
      parameters:
      - in: query
        name: checked_in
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
      - in: query
        name: paid
        schema:
          type: boolean
      - in: query
        name: player
        schema:
          type: string
          format: uuid
      - in: query
        name: team
        schema:
          type: string
      - in: query
        name: tournament
        schema:
          type: string
          format: uuid
      - in: query
        name: withdrawn
        schema:
          type: boolean
      tags:
      - entrants
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntrantList'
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
      summary: List the entrants
      x-heading: Tournaments
    post:
      operationId: entrants_create
      description: Entrants, by name. One who has been drawn cannot be deleted, and
        withdraws instead.
      tags:
      - entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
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
      summary: Add an entrant
      x-heading: Tournaments
  /api/v1/entrants/{id}/:
    get:
      operationId: entrants_retrieve
      description: Entrants, by name. One who has been drawn cannot be deleted, and
        withdraws instead.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - entrants
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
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
      summary: Read an entrant
      x-heading: Tournaments
    patch:
      operationId: entrants_partial_update
      description: Entrants, by name. One who has been drawn cannot be deleted, and
        withdraws instead.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntrantRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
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
      summary: Edit an entrant
      x-heading: Tournaments
    delete:
      operationId: entrants_destroy
      description: Entrants, by name. One who has been drawn cannot be deleted, and
        withdraws instead.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - entrants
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
      summary: Remove an entrant
      x-heading: Tournaments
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
      summary: List the evenings
      x-heading: Clubs, evenings and games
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
      summary: Add an evening
      x-heading: Clubs, evenings and games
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
      summary: Read an evening
      x-heading: Clubs, evenings and games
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
      summary: Edit an evening
      x-heading: Clubs, evenings and games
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
      summary: All that the evening's date costs, line by line, as it stands now
      x-heading: Money
  /api/v1/evenings/{id}/highlights/:
    get:
      operationId: evenings_highlights_retrieve
      description: The records and milestones that this evening brought. Those since
        passed are gone.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Highlights'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The records and milestones that this evening brought
      x-heading: Seasons and statistics
  /api/v1/evenings/{id}/picture/:
    get:
      operationId: evenings_picture_retrieve
      description: The evening as a picture. It is a PNG, 1080 px wide.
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
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The evening as a picture
      x-heading: Sharing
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
      summary: The lines that made one player's points on this date, game by game
      x-heading: Seasons and statistics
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The games of this evening's date, ranked by par or by a season's formula
      x-heading: Seasons and statistics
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The figures of this evening's date
      x-heading: Seasons and statistics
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
      summary: The evening in a few lines for the group chat, as it stands now
      x-heading: Money
  /api/v1/evenings/{id}/text/:
    get:
      operationId: evenings_text_retrieve
      description: The evening as a text for the group chat.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/SharedText'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The evening as a text for the group chat
      x-heading: Sharing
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
      summary: List the expenses
      x-heading: Money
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
      summary: Add an expense
      x-heading: Money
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
      summary: Read an expense
      x-heading: Money
  /api/v1/fine-templates/:
    get:
      operationId: fine_templates_list
      description: List common fines. With a `club`, each can be sent to `fine-types/`.
      tags:
      - fine-templates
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
                  $ref: '#/components/schemas/StarterFine'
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
      summary: List common fines
      x-heading: Money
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
      summary: List the fine types
      x-heading: Money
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
      summary: Add a fine type
      x-heading: Money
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
      summary: Read a fine type
      x-heading: Money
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
      summary: Edit a fine type
      x-heading: Money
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
      summary: List the fines
      x-heading: Money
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
      summary: Add a fine
      x-heading: Money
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
      summary: Read a fine
      x-heading: Money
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
      summary: Takes the fine back
      x-heading: Money
  /api/v1/forgivings/:
    get:
      operationId: forgivings_list
      description: The creditor lets the debtor off this much, and no money moves.
        Null is the kitty.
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
      - forgivings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedForgivingList'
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
      summary: List the forgivings
      x-heading: Money
    post:
      operationId: forgivings_create
      description: The creditor lets the debtor off this much, and no money moves.
        Null is the kitty.
      tags:
      - forgivings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForgivingRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forgiving'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forgiving'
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
      summary: Add a forgiving
      x-heading: Money
  /api/v1/forgivings/{id}/:
    get:
      operationId: forgivings_retrieve
      description: The creditor lets the debtor off this much, and no money moves.
        Null is the kitty.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - forgivings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forgiving'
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
      summary: Read a forgiving
      x-heading: Money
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
      summary: List the games
      x-heading: Clubs, evenings and games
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
      summary: Add a game
      x-heading: Clubs, evenings and games
  /api/v1/games/{id}/:
    get:
      operationId: games_retrieve
      description: 'The game now. Follow it with `If-None-Match` and `Prefer: wait`.'
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
      - in: header
        name: Prefer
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
          headers:
            ETag:
              schema:
                type: string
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
      summary: Read a game
      x-heading: Clubs, evenings and games
  /api/v1/games/{id}/correct/:
    post:
      operationId: games_correct_create
      description: Correct one thing about a game, and show the effect on points and
        money.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Corrected'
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
      summary: Correct one thing about a game, and show the effect on points and money
      x-heading: Clubs, evenings and games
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
      summary: 'The log: every entry as it was made, retracted ones too, with who
        and when'
      x-heading: Clubs, evenings and games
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
      summary: Posts one entry, or a list that is taken whole or not at all
      x-heading: Clubs, evenings and games
  /api/v1/games/{id}/lifts/:
    post:
      operationId: games_lifts_create
      description: Lifts your cup once all have thrown, or another player's 15 seconds
        later.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatRequest'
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
          description: ''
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
      summary: Lifts your cup once all have thrown, or another player's 15 seconds
        later
      x-heading: Online
  /api/v1/games/{id}/odds/:
    get:
      operationId: games_odds_retrieve
      description: Everyone's chances in a running game. 403 `odds_hidden` unless
        the club's are `live`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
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
                $ref: '#/components/schemas/GameOdds'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: The game is over
        '503':
          $ref: '#/components/responses/503'
      summary: Everyone's chances in a running game
      x-heading: Odds
  /api/v1/games/{id}/play-outs/:
    post:
      operationId: games_play_outs_create
      description: Finishes the turn of a player who has not moved for a minute.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatRequest'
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
      summary: Finishes the turn of a player who has not moved for a minute
      x-heading: Online
  /api/v1/games/{id}/review/:
    get:
      operationId: games_review_retrieve
      description: How a finished game's chances moved, and how much of that was luck.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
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
                $ref: '#/components/schemas/GameReview'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: The game is running or void
        '503':
          $ref: '#/components/responses/503'
      summary: How a finished game's chances moved, and how much of that was luck
      x-heading: Odds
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
      summary: Every roll in force, as amended
      x-heading: Clubs, evenings and games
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
      summary: Posts a roll, and answers with the game
      x-heading: Clubs, evenings and games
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
      summary: The entries in force, in the notation
      x-heading: Clubs, evenings and games
  /api/v1/games/{id}/throws/:
    post:
      operationId: games_throws_create
      description: Casts the dice of your own virtual seat, and answers with the game
        as you may see it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThrowRequest'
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
          description: ''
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
      summary: Casts the dice of your own virtual seat, and answers with the game
        as you may see it
      x-heading: Online
  /api/v1/imports/:
    get:
      operationId: imports_list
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
      summary: List the imports
      x-heading: Import and export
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
      summary: Add an import
      x-heading: Import and export
  /api/v1/imports/{id}/:
    get:
      operationId: imports_retrieve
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
      summary: Read an import
      x-heading: Import and export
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
      summary: Voids the import's games and reverses its opening balances
      x-heading: Import and export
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
      summary: List the incomes
      x-heading: Money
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
      summary: Add an income
      x-heading: Money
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
      summary: Read an income
      x-heading: Money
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
      summary: List the invitations
      x-heading: Signing in and access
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
      summary: Add an invitation
      x-heading: Signing in and access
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
      summary: Read an invitation
      x-heading: Signing in and access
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
      summary: Remove an invitation
      x-heading: Signing in and access
  /api/v1/join-requests/:
    get:
      operationId: join_requests_list
      description: Phones that have said who they are, and wait for an owner. DELETE
        turns one away.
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
      - join-requests
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWaitingPhoneList'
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
      summary: List the join requests
      x-heading: Signing in and access
  /api/v1/join-requests/{id}/:
    get:
      operationId: join_requests_retrieve
      description: Phones that have said who they are, and wait for an owner. DELETE
        turns one away.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - join-requests
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitingPhone'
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
      summary: Read a join request
      x-heading: Signing in and access
    delete:
      operationId: join_requests_destroy
      description: Phones that have said who they are, and wait for an owner. DELETE
        turns one away.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - join-requests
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
      summary: Remove a join request
      x-heading: Signing in and access
  /api/v1/join-requests/{id}/confirm/:
    post:
      operationId: join_requests_confirm_create
      description: Lets this phone in as its player. A name that is new becomes a
        member.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - join-requests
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
      summary: Lets this phone in as its player
      x-heading: Signing in and access
  /api/v1/leavers-shares/:
    get:
      operationId: leavers_shares_list
      description: The kitty owes the `creditor` these cents for leaving. A payment
        then pays them out.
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
      - leavers-shares
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeaversShareList'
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
      summary: List the leavers shares
      x-heading: Money
    post:
      operationId: leavers_shares_create
      description: The kitty owes the `creditor` these cents for leaving. A payment
        then pays them out.
      tags:
      - leavers-shares
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeaversShareRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaversShare'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaversShare'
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
      summary: Add a leaver share
      x-heading: Money
  /api/v1/leavers-shares/{id}/:
    get:
      operationId: leavers_shares_retrieve
      description: The kitty owes the `creditor` these cents for leaving. A payment
        then pays them out.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - leavers-shares
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaversShare'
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
      summary: Read a leaver share
      x-heading: Money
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
          x-spec-enum-id: d5e049e31f01d9c1
          enum:
          - absence
          - box_count
          - buy_in
          - conversion
          - dues
          - durchmarsch
          - evenings
          - expense
          - finals
          - finals_survived
          - fine
          - fines
          - forgiven
          - games
          - games_survived
          - guest_cap
          - guest_fee
          - halves
          - halves_survived
          - hand
          - hands
          - income
          - leavers_share
          - levy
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
          - split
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
          * `levy` - Levy
          * `split` - Split bill
          * `forgiven` - Debt forgiven
          * `buy_in` - Buy-in
          * `leavers_share` - Leaver's share
          * `box_count` - Cash box counted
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
      summary: List the ledger
      x-heading: Money
  /api/v1/ledger/{id}/:
    get:
      operationId: ledger_retrieve
      description: Every row ever booked, newest first. The debtor owes the creditor
        `amount` more.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
                $ref: '#/components/schemas/LedgerEntry'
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
      summary: Read a ledger entry
      x-heading: Money
  /api/v1/levies/:
    get:
      operationId: levies_list
      description: Each of the `players` owes the kitty `amount` cents more.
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
      - levies
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLevyList'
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
      summary: List the levies
      x-heading: Money
    post:
      operationId: levies_create
      description: Each of the `players` owes the kitty `amount` cents more.
      tags:
      - levies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevyRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Levy'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Levy'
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
      summary: Add a levie
      x-heading: Money
  /api/v1/levies/{id}/:
    get:
      operationId: levies_retrieve
      description: Each of the `players` owes the kitty `amount` cents more.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - levies
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Levy'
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
      summary: Read a levie
      x-heading: Money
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
      summary: List the memberships
      x-heading: Signing in and access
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
      summary: Read a membership
      x-heading: Signing in and access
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
      summary: Edit a membership
      x-heading: Signing in and access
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
      summary: Remove a membership
      x-heading: Signing in and access
  /api/v1/memberships/{id}/hand-over/:
    post:
      operationId: memberships_hand_over_create
      description: |-
        Makes this user an owner in the caller's place.

        On an install of one club, a superuser's rights pass on too.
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
              $ref: '#/components/schemas/HandOverRequest'
        required: true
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
      summary: Makes this user an owner in the caller's place
      x-heading: Signing in and access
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
      summary: List the opening balances
      x-heading: Money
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
      summary: Add an opening balance
      x-heading: Money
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
      summary: Read an opening balance
      x-heading: Money
  /api/v1/own-rates/:
    get:
      operationId: own_rates_list
      description: |-
        A member's own monthly dues in cents, or 0 while passive.

        It replaces the tariff's dues in each month whose first day it covers.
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
      - own-rates
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOwnRateList'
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
      summary: List the own rates
      x-heading: Money
    post:
      operationId: own_rates_create
      description: |-
        A member's own monthly dues in cents, or 0 while passive.

        It replaces the tariff's dues in each month whose first day it covers.
      tags:
      - own-rates
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnRateRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRate'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRate'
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
      summary: Add an own rate
      x-heading: Money
  /api/v1/own-rates/{id}/:
    get:
      operationId: own_rates_retrieve
      description: |-
        A member's own monthly dues in cents, or 0 while passive.

        It replaces the tariff's dues in each month whose first day it covers.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - own-rates
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRate'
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
      summary: Read an own rate
      x-heading: Money
  /api/v1/own-rates/{id}/withdraw/:
    post:
      operationId: own_rates_withdraw_create
      description: Takes the rate back, also for the months that have passed.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - own-rates
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRate'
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
      summary: Takes the rate back, also for the months that have passed
      x-heading: Money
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
      summary: List the payments
      x-heading: Money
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
      summary: Add a payment
      x-heading: Money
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
      summary: Read a payment
      x-heading: Money
  /api/v1/paypal-links/:
    get:
      operationId: paypal_links_list
      description: The kitty's PayPal.me name; a new one replaces it. Book what is
        paid there as `bank`.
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
      - paypal-links
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPayPalLinkList'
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
      summary: List the paypal links
      x-heading: Money
    post:
      operationId: paypal_links_create
      description: The kitty's PayPal.me name; a new one replaces it. Book what is
        paid there as `bank`.
      tags:
      - paypal-links
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PayPalLinkRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PayPalLink'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PayPalLink'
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
      summary: Add a paypal link
      x-heading: Money
  /api/v1/paypal-links/{id}/:
    get:
      operationId: paypal_links_retrieve
      description: The kitty's PayPal.me name; a new one replaces it. Book what is
        paid there as `bank`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - paypal-links
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PayPalLink'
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
      summary: Read a paypal link
      x-heading: Money
    patch:
      operationId: paypal_links_partial_update
      description: The kitty's PayPal.me name; a new one replaces it. Book what is
        paid there as `bank`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - paypal-links
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPayPalLinkRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PayPalLink'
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
      summary: Edit a paypal link
      x-heading: Money
    delete:
      operationId: paypal_links_destroy
      description: The kitty's PayPal.me name; a new one replaces it. Book what is
        paid there as `bank`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - paypal-links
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
      summary: Remove a paypal link
      x-heading: Money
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
      summary: List the periods
      x-heading: Players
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
      summary: Add a period
      x-heading: Players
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
      summary: Read a period
      x-heading: Players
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
      summary: Edit a period
      x-heading: Players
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
      summary: Remove a period
      x-heading: Players
  /api/v1/planned-evenings/:
    get:
      operationId: planned_evenings_list
      description: An evening to come. PATCH moves it, or calls it off.
      parameters:
      - in: query
        name: called_off
        schema:
          type: boolean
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
        name: rule
        schema:
          type: string
          format: uuid
      - in: query
        name: since
        schema:
          type: string
          format: date
      - in: query
        name: until
        schema:
          type: string
          format: date
      tags:
      - planned-evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlannedEveningList'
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
      summary: List the planned evenings
      x-heading: Calendar
    post:
      operationId: planned_evenings_create
      description: An evening to come. PATCH moves it, or calls it off.
      tags:
      - planned-evenings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlannedEveningRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedEvening'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedEvening'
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
      summary: Add a planned evening
      x-heading: Calendar
  /api/v1/planned-evenings/{id}/:
    get:
      operationId: planned_evenings_retrieve
      description: An evening to come. PATCH moves it, or calls it off.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - planned-evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedEvening'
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
      summary: Read a planned evening
      x-heading: Calendar
    patch:
      operationId: planned_evenings_partial_update
      description: An evening to come. PATCH moves it, or calls it off.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - planned-evenings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlannedEveningRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedEvening'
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
      summary: Edit a planned evening
      x-heading: Calendar
  /api/v1/planned-evenings/{id}/answer/:
    post:
      operationId: planned_evenings_answer_create
      description: Says yes or no, in place of an earlier answer. A scorekeeper may
        do so for anybody.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - planned-evenings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnsweringRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedEvening'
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
      summary: Says yes or no, in place of an earlier answer
      x-heading: Calendar
  /api/v1/planned-evenings/{id}/picture/:
    get:
      operationId: planned_evenings_picture_retrieve
      description: The date with its answers as a picture. It is a PNG, 1080 px wide.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - planned-evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The date with its answers as a picture
      x-heading: Sharing
  /api/v1/planned-evenings/{id}/seats/:
    get:
      operationId: planned_evenings_seats_retrieve
      description: 'The first game''s proposed seats: those who said yes, and their
        guests.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - planned-evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProposedSeats'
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
      summary: 'The first game''s proposed seats: those who said yes, and their guests'
      x-heading: Calendar
  /api/v1/planned-evenings/{id}/text/:
    get:
      operationId: planned_evenings_text_retrieve
      description: The date with its answers as a text for the group chat.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - planned-evenings
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedText'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The date with its answers as a text for the group chat
      x-heading: Sharing
  /api/v1/players/:
    get:
      operationId: players_list
      description: A club's players. The list leaves out merged spellings and tournaments'
        entrants.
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
      summary: List the players
      x-heading: Players
    post:
      operationId: players_create
      description: A club's players. The list leaves out merged spellings and tournaments'
        entrants.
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
      summary: Add a player
      x-heading: Players
  /api/v1/players/{id}/:
    get:
      operationId: players_retrieve
      description: A club's players. The list leaves out merged spellings and tournaments'
        entrants.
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
      summary: Read a player
      x-heading: Players
    patch:
      operationId: players_partial_update
      description: A club's players. The list leaves out merged spellings and tournaments'
        entrants.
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
      summary: Edit a player
      x-heading: Players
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
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnonymiseRequest'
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
      summary: Forgets this player's names and devices, for good
      x-heading: Players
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The transfer that clears what the player owes the kitty, with its EPC
        QR code
      x-heading: Money
  /api/v1/players/{id}/leave/:
    post:
      operationId: players_leave_create
      description: Ends this player's membership, and the access of the player's devices.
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
      summary: Ends this player's membership, and the access of the player's devices
      x-heading: Players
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
      summary: Makes a guest a member, from today or from `since`
      x-heading: Players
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
      summary: The notes that name this player
      x-heading: Players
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
      summary: Merges this player into another, for good
      x-heading: Players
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The lines that made this player's points, for 20 of the club's evenings
        at a time
      x-heading: Seasons and statistics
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: A player's lines, oldest first; without dates, of the last 90 days
      x-heading: Money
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: One player's figures, and the records that they hold
      x-heading: Seasons and statistics
  /api/v1/players/{id}/tabs/:
    get:
      operationId: players_tabs_retrieve
      description: A player's statement with a line for each evening. A page holds
        so many dates.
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Tabs'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: A player's statement with a line for each evening
      x-heading: Money
  /api/v1/players/{id}/ways-to-pay/:
    get:
      operationId: players_ways_to_pay_retrieve
      description: What a player has left to pay the kitty, and how.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/WaysToPay'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: What a player has left to pay the kitty, and how
      x-heading: Money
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
      summary: The presets, each with all its house rules
      x-heading: Clubs, evenings and games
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
      summary: List the public links
      x-heading: Seasons and statistics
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
      summary: Add a public link
      x-heading: Seasons and statistics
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
      summary: Read a public link
      x-heading: Seasons and statistics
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
      summary: Remove a public link
      x-heading: Seasons and statistics
  /api/v1/receipts/:
    get:
      operationId: receipts_list
      description: The photo or PDF that belongs to an expense or any other voucher,
        one for each.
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
        name: voucher
        schema:
          type: string
          format: uuid
      tags:
      - receipts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReceiptList'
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
      summary: List the receipts
      x-heading: Money
    post:
      operationId: receipts_create
      description: The photo or PDF that belongs to an expense or any other voucher,
        one for each.
      tags:
      - receipts
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ReceiptRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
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
      summary: Add a receipt
      x-heading: Money
  /api/v1/receipts/{id}/:
    get:
      operationId: receipts_retrieve
      description: The photo or PDF that belongs to an expense or any other voucher,
        one for each.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - receipts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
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
      summary: Read a receipt
      x-heading: Money
    delete:
      operationId: receipts_destroy
      description: The photo or PDF that belongs to an expense or any other voucher,
        one for each.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - receipts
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
      summary: Remove a receipt
      x-heading: Money
  /api/v1/receipts/{id}/file/:
    get:
      operationId: receipts_file_retrieve
      description: The receipt as it was uploaded.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - receipts
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            image/jpeg:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The receipt as it was uploaded
      x-heading: Money
  /api/v1/reminders/:
    get:
      operationId: reminders_list
      description: 'Notes that a player was reminded. It sends nothing: `ways-to-pay/`
        has the text.'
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
      - reminders
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReminderList'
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
      summary: List the reminders
      x-heading: Money
    post:
      operationId: reminders_create
      description: 'Notes that a player was reminded. It sends nothing: `ways-to-pay/`
        has the text.'
      tags:
      - reminders
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReminderRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reminder'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reminder'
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
      summary: Add a reminder
      x-heading: Money
  /api/v1/reminders/{id}/:
    get:
      operationId: reminders_retrieve
      description: 'Notes that a player was reminded. It sends nothing: `ways-to-pay/`
        has the text.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - reminders
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reminder'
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
      summary: Read a reminder
      x-heading: Money
  /api/v1/reported-payments/:
    get:
      operationId: reported_payments_list
      description: |-
        A member's "I have paid", in cents. It changes no balance.

        A payment of that player by the same `method` confirms it, if it is at least as large.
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
      - reported-payments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReportedPaymentList'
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
      summary: List the reported payments
      x-heading: Money
    post:
      operationId: reported_payments_create
      description: |-
        A member's "I have paid", in cents. It changes no balance.

        A payment of that player by the same `method` confirms it, if it is at least as large.
      tags:
      - reported-payments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportedPaymentRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportedPayment'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportedPayment'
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
      summary: Add a reported payment
      x-heading: Money
  /api/v1/reported-payments/{id}/:
    get:
      operationId: reported_payments_retrieve
      description: |-
        A member's "I have paid", in cents. It changes no balance.

        A payment of that player by the same `method` confirms it, if it is at least as large.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - reported-payments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportedPayment'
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
      summary: Read a reported payment
      x-heading: Money
  /api/v1/reported-payments/{id}/confirm/:
    post:
      operationId: reported_payments_confirm_create
      description: Books it as a payment. A repeat books nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - reported-payments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportedPayment'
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
      summary: Books it as a payment
      x-heading: Money
  /api/v1/reported-payments/{id}/withdraw/:
    post:
      operationId: reported_payments_withdraw_create
      description: Takes it back. The member may, and so may the treasurer.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - reported-payments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportedPayment'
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
      summary: Takes it back
      x-heading: Money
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
      summary: List the reversals
      x-heading: Money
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
      summary: Add a reversal
      x-heading: Money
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
      summary: Read a reversal
      x-heading: Money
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
      summary: List the rounds bought
      x-heading: Money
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
      summary: Add a round bought
      x-heading: Money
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
      summary: Read a round bought
      x-heading: Money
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
      summary: List the seasons
      x-heading: Seasons and statistics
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
      summary: Add a season
      x-heading: Seasons and statistics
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
      summary: Read a season
      x-heading: Seasons and statistics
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
      summary: Edit a season
      x-heading: Seasons and statistics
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
      summary: Remove a season
      x-heading: Seasons and statistics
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The cash box and what is owed to the kitty, over the season's days
      x-heading: Money
  /api/v1/seasons/{id}/certificates/:
    get:
      operationId: seasons_certificates_retrieve
      description: The podium's certificates as a PDF. They come once the season is
        over.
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
        description: Only this player's.
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The podium's certificates as a PDF
      x-heading: Sharing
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
      summary: Freezes the table
      x-heading: Seasons and statistics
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Each player's rank and points after each evening
      x-heading: Seasons and statistics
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
      summary: Who closed and reopened the season, oldest first
      x-heading: Seasons and statistics
  /api/v1/seasons/{id}/luck/:
    get:
      operationId: seasons_luck_retrieve
      description: Each player's luck beside their choices, from the season's games
        with rolls.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Luck'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Each player's luck beside their choices, from the season's games with
        rolls
      x-heading: Odds
  /api/v1/seasons/{id}/picture/:
    get:
      operationId: seasons_picture_retrieve
      description: The season's table as a picture. It is a PNG, 1080 px wide.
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
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The season's table as a picture
      x-heading: Sharing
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
      summary: The table as it is, and as these changes would make it
      x-heading: Seasons and statistics
  /api/v1/seasons/{id}/records/:
    get:
      operationId: seasons_records_retrieve
      description: Records and milestones. Also each player's fines, noted hands and
        cost.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/RecordBook'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Records and milestones
      x-heading: Seasons and statistics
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
      summary: Allows corrections again
      x-heading: Seasons and statistics
  /api/v1/seasons/{id}/review/:
    get:
      operationId: seasons_review_retrieve
      description: 'The year in review: podium, story, course, records and each member''s
        year.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/YearInReview'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: 'The year in review: podium, story, course, records and each member''s
        year'
      x-heading: Sharing
  /api/v1/seasons/{id}/review/picture/:
    get:
      operationId: seasons_review_picture_retrieve
      description: The club's or a member's year as a picture. It is a PNG, 1080 px
        wide.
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
        description: Only this player's.
      tags:
      - seasons
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The club's or a member's year as a picture
      x-heading: Sharing
  /api/v1/seasons/{id}/review/text/:
    get:
      operationId: seasons_review_text_retrieve
      description: The club's or a member's year as a text for the group chat.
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
        description: Only this player's.
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/SharedText'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The club's or a member's year as a text for the group chat
      x-heading: Sharing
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The table, best first
      x-heading: Seasons and statistics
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Every player's figures, and the records
      x-heading: Seasons and statistics
  /api/v1/seasons/{id}/text/:
    get:
      operationId: seasons_text_retrieve
      description: The season's table as a text for the group chat.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/SharedText'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The season's table as a text for the group chat
      x-heading: Sharing
  /api/v1/series/:
    get:
      operationId: series_list
      description: A series adds up its tournaments. DELETE leaves them as they are.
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
      - series
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeriesList'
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
      summary: List the series
      x-heading: Tournaments
    post:
      operationId: series_create
      description: A series adds up its tournaments. DELETE leaves them as they are.
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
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
      summary: Add a series
      x-heading: Tournaments
  /api/v1/series/{id}/:
    get:
      operationId: series_retrieve
      description: A series adds up its tournaments. DELETE leaves them as they are.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - series
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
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
      summary: Read a series
      x-heading: Tournaments
    patch:
      operationId: series_partial_update
      description: A series adds up its tournaments. DELETE leaves them as they are.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeriesRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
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
      summary: Edit a series
      x-heading: Tournaments
    delete:
      operationId: series_destroy
      description: A series adds up its tournaments. DELETE leaves them as they are.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - series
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
      summary: Remove a series
      x-heading: Tournaments
  /api/v1/series/{id}/namesakes/:
    get:
      operationId: series_namesakes_retrieve
      description: The entrants who have the same or a similar name, and who is taken
        for whom.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - series
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesNamesakes'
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
      summary: The entrants who have the same or a similar name, and who is taken
        for whom
      x-heading: Tournaments
    post:
      operationId: series_namesakes_create
      description: Joins or parts entrants.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesPeopleRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesNamesakes'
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
      summary: Joins or parts entrants
      x-heading: Tournaments
  /api/v1/series/{id}/standings/:
    get:
      operationId: series_standings_retrieve
      description: The series' standings, best first, from its finished tournaments.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - series
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesStandings'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: The series' standings, best first, from its finished tournaments
      x-heading: Tournaments
  /api/v1/series/{id}/tournaments/:
    get:
      operationId: series_tournaments_retrieve
      description: The tournaments that count in the series, also those that name
        another.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - series
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesTournaments'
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
      summary: The tournaments that count in the series, also those that name another
      x-heading: Tournaments
    post:
      operationId: series_tournaments_create
      description: Sets which tournaments count in the series. They stay in their
        other series.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesTournamentsRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesTournaments'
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
      summary: Sets which tournaments count in the series
      x-heading: Tournaments
  /api/v1/sessions/:
    get:
      operationId: sessions_list
      description: The sessions of tournaments. DELETE takes the latest draw back,
        until its first entry.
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
        name: stage
        schema:
          type: integer
      - in: query
        name: tournament
        schema:
          type: string
          format: uuid
      tags:
      - sessions
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentSessionList'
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
      summary: List the sessions
      x-heading: Tournaments
  /api/v1/sessions/{id}/:
    get:
      operationId: sessions_retrieve
      description: The sessions of tournaments. DELETE takes the latest draw back,
        until its first entry.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - sessions
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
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
      summary: Read a session
      x-heading: Tournaments
    delete:
      operationId: sessions_destroy
      description: The sessions of tournaments. DELETE takes the latest draw back,
        until its first entry.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - sessions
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
      summary: Remove a session
      x-heading: Tournaments
  /api/v1/sessions/{id}/clock/:
    post:
      operationId: sessions_clock_create
      description: Starts the clock, or sets it anew. Otherwise it starts with the
        session's first game.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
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
      summary: Starts the clock, or sets it anew
      x-heading: Tournaments
  /api/v1/sessions/{id}/swap/:
    post:
      operationId: sessions_swap_create
      description: Two players change seats, until the first entry at one of their
        tables.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwapRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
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
      summary: Two players change seats, until the first entry at one of their tables
      x-heading: Tournaments
  /api/v1/splits/:
    get:
      operationId: splits_list
      description: |-
        The `players` owe the kitty a bill of `amount` cents, in shares that differ by one at most.

        It was paid from box or bank, or laid out by the `creditor`, whom the kitty then owes it.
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
      - splits
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSplitList'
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
      summary: List the splits
      x-heading: Money
    post:
      operationId: splits_create
      description: |-
        The `players` owe the kitty a bill of `amount` cents, in shares that differ by one at most.

        It was paid from box or bank, or laid out by the `creditor`, whom the kitty then owes it.
      tags:
      - splits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SplitRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Split'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Split'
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
      summary: Add a split
      x-heading: Money
  /api/v1/splits/{id}/:
    get:
      operationId: splits_retrieve
      description: |-
        The `players` owe the kitty a bill of `amount` cents, in shares that differ by one at most.

        It was paid from box or bank, or laid out by the `creditor`, whom the kitty then owes it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - splits
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Split'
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
      summary: Read a split
      x-heading: Money
  /api/v1/tables/:
    get:
      operationId: tables_list
      description: The tables of tournaments, in the order of their draws.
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
        name: session
        schema:
          type: string
          format: uuid
      - in: query
        name: tournament
        schema:
          type: string
          format: uuid
      tags:
      - tables
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentTableList'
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
      summary: List the tables
      x-heading: Tournaments
  /api/v1/tables/{id}/:
    get:
      operationId: tables_retrieve
      description: The tables of tournaments, in the order of their draws.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTable'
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
      summary: Read a table
      x-heading: Tournaments
  /api/v1/tables/{id}/card/:
    get:
      operationId: tables_card_retrieve
      description: The address in the QR code of the table's card.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableCard'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: ''
        '503':
          $ref: '#/components/responses/503'
      summary: The address in the QR code of the table's card
      x-heading: Tournaments
    post:
      operationId: tables_card_create
      description: Lets another phone keep score.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardChangeRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableCard'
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
      summary: Lets another phone keep score
      x-heading: Tournaments
  /api/v1/tables/{id}/close/:
    post:
      operationId: tables_close_create
      description: Ends a table of points with the games that it has, or an earlier
        one of lives.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTable'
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
      summary: Ends a table of points with the games that it has, or an earlier one
        of lives
      x-heading: Tournaments
  /api/v1/tables/{id}/games/:
    post:
      operationId: tables_games_create
      description: Starts the table's next game. It takes its entries like any other.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableGameRequest'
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
      summary: Starts the table's next game
      x-heading: Tournaments
  /api/v1/tables/{id}/late-games/:
    post:
      operationId: tables_late_games_create
      description: Takes or drops the `late_games`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LateDecisionRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTable'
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
      summary: Takes or drops the `late_games`
      x-heading: Tournaments
  /api/v1/tables/{id}/reopen/:
    post:
      operationId: tables_reopen_create
      description: Lets a table that was ended early play on.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTable'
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
      summary: Lets a table that was ended early play on
      x-heading: Tournaments
  /api/v1/tables/{id}/resolve/:
    post:
      operationId: tables_resolve_create
      description: Decides on the games `in_doubt`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoubtRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTable'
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
      summary: Decides on the games `in_doubt`
      x-heading: Tournaments
  /api/v1/tables/{id}/results/:
    post:
      operationId: tables_results_create
      description: Whole games from paper, all or none. Also when time is up, and
        for earlier sessions.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableResultsRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTable'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTable'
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
      summary: Whole games from paper, all or none
      x-heading: Tournaments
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
      summary: Common customs, whose `prices` and `pot_won_by` can be sent as a tariff's
      x-heading: Money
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
      summary: List the tariffs
      x-heading: Money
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
      summary: Add a tariff
      x-heading: Money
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
      summary: Read a tariff
      x-heading: Money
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
      summary: Takes the tariff back
      x-heading: Money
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
      summary: Checks a tariff and tries it on the club's last evening
      x-heading: Money
  /api/v1/tournament-forecast/:
    post:
      operationId: tournament_forecast_create
      description: How many tables, sessions and hours these stages make. Nothing
        is stored.
      tags:
      - tournament-forecast
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentPlanRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentForecast'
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
      summary: How many tables, sessions and hours these stages make
      x-heading: Tournaments
  /api/v1/tournament-templates/:
    get:
      operationId: tournament_templates_list
      description: Stages to start from.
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
      - tournament-templates
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentTemplateList'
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
      summary: Stages to start from
      x-heading: Tournaments
  /api/v1/tournaments/:
    get:
      operationId: tournaments_list
      description: Tournaments, latest first. One can be deleted while it has no draw.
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
        name: series
        schema:
          type: string
          format: uuid
      tags:
      - tournaments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentList'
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
      summary: List the tournaments
      x-heading: Tournaments
    post:
      operationId: tournaments_create
      description: Tournaments, latest first. One can be deleted while it has no draw.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
      summary: Add a tournament
      x-heading: Tournaments
  /api/v1/tournaments/{id}/:
    get:
      operationId: tournaments_retrieve
      description: Tournaments, latest first. One can be deleted while it has no draw.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
      summary: Read a tournament
      x-heading: Tournaments
    patch:
      operationId: tournaments_partial_update
      description: Tournaments, latest first. One can be deleted while it has no draw.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTournamentRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
      summary: Edit a tournament
      x-heading: Tournaments
    delete:
      operationId: tournaments_destroy
      description: Tournaments, latest first. One can be deleted while it has no draw.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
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
      summary: Remove a tournament
      x-heading: Tournaments
  /api/v1/tournaments/{id}/announce/:
    post:
      operationId: tournaments_announce_create
      description: Shows a text on the hall's screen. An empty one takes it down.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnnouncementRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
      summary: Shows a text on the hall's screen
      x-heading: Tournaments
  /api/v1/tournaments/{id}/check-in/:
    post:
      operationId: tournaments_check_in_create
      description: Checks in everyone who has not withdrawn.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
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
      summary: Checks in everyone who has not withdrawn
      x-heading: Tournaments
  /api/v1/tournaments/{id}/draw/:
    post:
      operationId: tournaments_draw_create
      description: Draws the next session.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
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
      summary: Draws the next session
      x-heading: Tournaments
  /api/v1/tournaments/{id}/entrants/:
    post:
      operationId: tournaments_entrants_create
      description: Enters a pasted list, whole or not at all.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryListRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entered'
          description: A repeat
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entered'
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
      summary: Enters a pasted list, whole or not at all
      x-heading: Tournaments
  /api/v1/tournaments/{id}/entrants/preview/:
    post:
      operationId: tournaments_entrants_preview_create
      description: Shows how a pasted list is read, and stores nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PastedListRequest'
        required: true
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryListPreview'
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
      summary: Shows how a pasted list is read, and stores nothing
      x-heading: Tournaments
  /api/v1/tournaments/{id}/entrants/take-back/:
    post:
      operationId: tournaments_entrants_take_back_create
      description: Removes all who came by one pasted list, unless one of them has
        been drawn.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ListedEntrantRequest'
        required: true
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
      summary: Removes all who came by one pasted list, unless one of them has been
        drawn
      x-heading: Tournaments
  /api/v1/tournaments/{id}/export/:
    get:
      operationId: tournaments_export_retrieve
      description: The result list, for a spreadsheet.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - in: query
        name: kind
        schema:
          enum:
          - csv
          - xlsx
          type: string
          x-spec-enum-id: b48a7dc2cc239c88
          default: csv
          minLength: 1
        description: |-
          * `csv` - csv
          * `xlsx` - xlsx
      tags:
      - tournaments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: A file. `Content-Type` names its kind.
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
      summary: The result list, for a spreadsheet
      x-heading: Tournaments
  /api/v1/tournaments/{id}/links/:
    get:
      operationId: tournaments_links_retrieve
      description: The addresses of the links that are open.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentLinks'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: ''
        '503':
          $ref: '#/components/responses/503'
      summary: The addresses of the links that are open
      x-heading: Tournaments
    post:
      operationId: tournaments_links_create
      description: Opens and closes links. One that is opened again has a new address.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkSwitchesRequest'
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentLinks'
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
      summary: Opens and closes links
      x-heading: Tournaments
  /api/v1/tournaments/{id}/next-draw/:
    get:
      operationId: tournaments_next_draw_retrieve
      description: Who would be drawn now, and who is tied at the cut.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextDraw'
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
      summary: Who would be drawn now, and who is tied at the cut
      x-heading: Tournaments
  /api/v1/tournaments/{id}/standings/:
    get:
      operationId: tournaments_standings_retrieve
      description: Everyone who has been drawn, best first; the teams; the most Schock
        aus.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentStandings'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Not modified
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
      summary: Everyone who has been drawn, best first; the teams; the most Schock
        aus
      x-heading: Tournaments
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
      summary: List the transfers
      x-heading: Money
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
      summary: Add a transfer
      x-heading: Money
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
      summary: Read a transfer
      x-heading: Money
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
      summary: List the units
      x-heading: Money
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
      summary: Add a unit
      x-heading: Money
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
      summary: Read a unit
      x-heading: Money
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
      summary: Edit a unit
      x-heading: Money
components:
  schemas:
    AccountChangeRequest:
      type: object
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
    AccountToPay:
      type: object
      properties:
        holder:
          type: string
        iban:
          type: string
        bic:
          type: string
        text:
          type: string
          description: The reference.
        png:
          type: string
          description: The bank code as a data URI, if there is one.
      required:
      - bic
      - holder
      - iban
      - png
      - text
    AddedHandRequest:
      type: object
      properties:
        player:
          type: string
          format: uuid
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 3
          minItems: 3
        throws:
          type: integer
          maximum: 4
          minimum: 1
      required:
      - dice
      - player
    AmendEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend
          default: amend
        entry:
          type: string
          format: uuid
        with:
          oneOf:
          - $ref: '#/components/schemas/RollReplacementRequest'
          - $ref: '#/components/schemas/StandReplacementRequest'
          - $ref: '#/components/schemas/HandReplacementRequest'
          - $ref: '#/components/schemas/RoundReplacementRequest'
          - $ref: '#/components/schemas/HalfReplacementRequest'
          - $ref: '#/components/schemas/ResultReplacementRequest'
          - $ref: '#/components/schemas/RulingReplacementRequest'
          - $ref: '#/components/schemas/PenaltyReplacementRequest'
          - $ref: '#/components/schemas/LeaveReplacementRequest'
          - $ref: '#/components/schemas/JoinReplacementRequest'
          - $ref: '#/components/schemas/RollOffReplacementRequest'
          - $ref: '#/components/schemas/PauseReplacementRequest'
          - $ref: '#/components/schemas/ResumeReplacementRequest'
          - $ref: '#/components/schemas/SuddenDeathReplacementRequest'
          - $ref: '#/components/schemas/TallyReplacementRequest'
          - $ref: '#/components/schemas/VoidReplacementRequest'
          discriminator:
            propertyName: type
            mapping:
              roll: '#/components/schemas/RollReplacementRequest'
              stand: '#/components/schemas/StandReplacementRequest'
              hand: '#/components/schemas/HandReplacementRequest'
              round: '#/components/schemas/RoundReplacementRequest'
              half: '#/components/schemas/HalfReplacementRequest'
              result: '#/components/schemas/ResultReplacementRequest'
              ruling: '#/components/schemas/RulingReplacementRequest'
              penalty: '#/components/schemas/PenaltyReplacementRequest'
              leave: '#/components/schemas/LeaveReplacementRequest'
              join: '#/components/schemas/JoinReplacementRequest'
              roll_off: '#/components/schemas/RollOffReplacementRequest'
              pause: '#/components/schemas/PauseReplacementRequest'
              resume: '#/components/schemas/ResumeReplacementRequest'
              sudden_death: '#/components/schemas/SuddenDeathReplacementRequest'
              tally: '#/components/schemas/TallyReplacementRequest'
              void: '#/components/schemas/VoidReplacementRequest'
        id:
          type: string
          format: uuid
          nullable: true
        version:
          type: integer
          minimum: 0
          nullable: true
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - entry
      - with
    AnnouncementRequest:
      type: object
      properties:
        text:
          type: string
          maxLength: 200
      required:
      - text
    AnonymiseRequest:
      type: object
      properties:
        former_name:
          type: string
          minLength: 1
          description: 'For a player who is anonymised already: a name that old notes
            still show.'
          maxLength: 60
    AnsweringRequest:
      type: object
      properties:
        player:
          type: string
          format: uuid
          description: 'Default: your own.'
        coming:
          type: boolean
        guest_name:
          type: string
          description: Left out, a yes keeps its guest.
          maxLength: 60
      required:
      - coming
    Appearance:
      type: object
      properties:
        entrant:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        name:
          type: string
        team:
          type: string
        person:
          type: string
        confirmed:
          type: boolean
      required:
      - confirmed
      - entrant
      - name
      - person
      - player
      - team
      - tournament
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
      - bic
      - club
      - holder
      - iban
      - id
    BankAccountRequest:
      type: object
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
    BankComparison:
      type: object
      properties:
        date:
          type: string
          format: date
          nullable: true
        bank:
          type: integer
          nullable: true
        ours:
          type: integer
          nullable: true
        difference:
          type: integer
          nullable: true
        since:
          type: string
          format: date
          nullable: true
        open:
          type: integer
        opening:
          type: integer
      required:
      - bank
      - date
      - difference
      - open
      - opening
      - ours
      - since
    BankLine:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        club:
          type: string
          format: uuid
        date:
          type: string
          format: date
        amount:
          type: integer
          description: Cents; negative when they left the account.
        name:
          type: string
          maxLength: 140
        iban:
          type: string
          maxLength: 34
        purpose:
          type: string
          maxLength: 500
        state:
          enum:
          - open
          - booked
          - ignored
          type: string
          description: |-
            * `open` - open
            * `booked` - booked
            * `ignored` - left out
          x-spec-enum-id: 3daef81abd3bf25f
        voucher:
          type: string
          format: uuid
          nullable: true
        fee:
          type: string
          format: uuid
          nullable: true
        same_as:
          type: string
          format: uuid
          nullable: true
        proposal:
          allOf:
          - $ref: '#/components/schemas/Proposal'
          nullable: true
          readOnly: true
      required:
      - amount
      - club
      - date
      - fee
      - iban
      - id
      - name
      - proposal
      - purpose
      - same_as
      - state
      - voucher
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
    BankUploadRequest:
      type: object
      properties:
        club:
          type: string
          format: uuid
        file:
          type: string
          format: binary
          description: camt.052 or .053, a zip of them, MT940, or CSV.
        mapping:
          type: string
          default: ''
          description: 'For a CSV: {"columns": {"A": "date", …}}.'
      required:
      - club
      - file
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
    Booked:
      type: object
      properties:
        booked:
          type: integer
          description: At most 200; then ask again.
      required:
      - booked
    BookingRequest:
      type: object
      properties:
        action:
          enum:
          - payment
          - link
          - reversal
          - expense
          - income
          - transfer
          - ignore
          type: string
          description: |-
            * `payment` - Payment
            * `link` - Link
            * `reversal` - Reversal
            * `expense` - Expense
            * `income` - Income
            * `transfer` - Transfer
            * `ignore` - Ignore
          x-spec-enum-id: 78c11b06d9a9f32a
          default: payment
        player:
          type: string
          format: uuid
          nullable: true
        voucher:
          type: string
          format: uuid
          nullable: true
          description: The one to link or to reverse.
        note:
          type: string
          nullable: true
          minLength: 1
          maxLength: 200
        category:
          enum:
          - food
          - trips
          - gifts
          - gear
          - fees
          - other
          - null
          type: string
          description: |-
            * `food` - Food and drink
            * `trips` - Trips and parties
            * `gifts` - Gifts and prizes
            * `gear` - Dice, cups and shirts
            * `fees` - Rent and fees
            * `other` - Other expenses
          x-spec-enum-id: 3f03a9905e75361e
          nullable: true
        is_new:
          type: boolean
          default: false
          description: Needed where `same_as` is set.
    BoxCount:
      type: object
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
        cash:
          type: integer
          readOnly: true
      required:
      - amount
      - carried_to
      - cash
      - club
      - date
      - id
      - note
      - reversed_by
    BoxCountRequest:
      type: object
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
      required:
      - amount
      - club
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
    BuyIn:
      type: object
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
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
      required:
      - amount
      - carried_to
      - club
      - date
      - debtor
      - id
      - note
      - reversed_by
    BuyInRequest:
      type: object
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
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
      required:
      - amount
      - club
      - debtor
    CalendarAnswer:
      type: object
      properties:
        player:
          type: string
          format: uuid
          readOnly: true
        coming:
          type: boolean
          readOnly: true
          title: Is coming
        guest_name:
          type: string
          readOnly: true
          title: Brings a guest
        at:
          type: string
          format: date-time
          readOnly: true
          title: Answered
        excused:
          type: boolean
          readOnly: true
      required:
      - at
      - coming
      - excused
      - guest_name
      - player
    CalendarLink:
      type: object
      properties:
        created_at:
          type: string
          format: date-time
          nullable: true
          description: Null without a link.
        url:
          type: string
          nullable: true
          description: Only in the answer that made the link.
      required:
      - created_at
      - url
    CalendarRule:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        weekday:
          enum:
          - monday
          - tuesday
          - wednesday
          - thursday
          - friday
          - saturday
          - sunday
          type: string
          description: |-
            * `monday` - Monday
            * `tuesday` - Tuesday
            * `wednesday` - Wednesday
            * `thursday` - Thursday
            * `friday` - Friday
            * `saturday` - Saturday
            * `sunday` - Sunday
          x-spec-enum-id: 04a572358936ca1a
          title: Day of the week
        rhythm:
          enum:
          - weekly
          - every_2_weeks
          - every_3_weeks
          - every_4_weeks
          - first_of_month
          - second_of_month
          - third_of_month
          - fourth_of_month
          - last_of_month
          type: string
          description: |-
            * `weekly` - Every week
            * `every_2_weeks` - Every second week
            * `every_3_weeks` - Every third week
            * `every_4_weeks` - Every fourth week
            * `first_of_month` - The first such day of each month
            * `second_of_month` - The second such day of each month
            * `third_of_month` - The third such day of each month
            * `fourth_of_month` - The fourth such day of each month
            * `last_of_month` - The last such day of each month
          x-spec-enum-id: 2abf63d93498a14e
          title: How often
        starts_on:
          type: string
          format: date
          title: From
          description: The first evening is the first day from then on that fits.
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
        time:
          type: string
          pattern: ^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$
          description: In the club's time zone, such as 19:30.
        venue:
          type: string
          maxLength: 60
        hosts:
          type: array
          items:
            type: string
            format: uuid
          description: They take turns. After a change, the first has the next evening.
          maxItems: 100
        text:
          type: string
          readOnly: true
      required:
      - club
      - ends_on
      - hosts
      - id
      - rhythm
      - starts_on
      - text
      - time
      - venue
      - weekday
    CalendarRuleRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        weekday:
          enum:
          - monday
          - tuesday
          - wednesday
          - thursday
          - friday
          - saturday
          - sunday
          type: string
          description: |-
            * `monday` - Monday
            * `tuesday` - Tuesday
            * `wednesday` - Wednesday
            * `thursday` - Thursday
            * `friday` - Friday
            * `saturday` - Saturday
            * `sunday` - Sunday
          x-spec-enum-id: 04a572358936ca1a
          title: Day of the week
        rhythm:
          enum:
          - weekly
          - every_2_weeks
          - every_3_weeks
          - every_4_weeks
          - first_of_month
          - second_of_month
          - third_of_month
          - fourth_of_month
          - last_of_month
          type: string
          description: |-
            * `weekly` - Every week
            * `every_2_weeks` - Every second week
            * `every_3_weeks` - Every third week
            * `every_4_weeks` - Every fourth week
            * `first_of_month` - The first such day of each month
            * `second_of_month` - The second such day of each month
            * `third_of_month` - The third such day of each month
            * `fourth_of_month` - The fourth such day of each month
            * `last_of_month` - The last such day of each month
          x-spec-enum-id: 2abf63d93498a14e
          title: How often
        starts_on:
          type: string
          format: date
          title: From
          description: The first evening is the first day from then on that fits.
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
        time:
          type: string
          pattern: ^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$
          description: In the club's time zone, such as 19:30.
        venue:
          type: string
          maxLength: 60
        hosts:
          type: array
          items:
            type: string
            format: uuid
          description: They take turns. After a change, the first has the next evening.
          maxItems: 100
      required:
      - club
      - rhythm
      - starts_on
      - time
      - weekday
    CardChangeRequest:
      type: object
      properties:
        replace:
          type: boolean
          default: false
          description: The old card stops working.
    CashBook:
      type: object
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
            $ref: '#/components/schemas/CashBookLine'
      required:
      - next
      - previous
      - results
    CashBookLine:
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
        note:
          type: string
        reverses:
          type: string
          format: uuid
          nullable: true
        into_box:
          type: integer
          description: Cents; negative if they left it.
        into_bank:
          type: integer
        box:
          type: integer
          description: The cents in the box after it.
        bank:
          type: integer
        receipt:
          type: string
          format: uuid
          nullable: true
      required:
      - bank
      - box
      - date
      - into_bank
      - into_box
      - kind
      - note
      - receipt
      - reverses
      - voucher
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
        came_in:
          type: array
          items:
            $ref: '#/components/schemas/CashSum'
        went_out:
          type: array
          items:
            $ref: '#/components/schemas/CashSum'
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
      - came_in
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
      - went_out
    CashSum:
      type: object
      properties:
        key:
          type: string
        text:
          type: string
        amount:
          type: integer
        by_players:
          type: integer
      required:
      - amount
      - by_players
      - key
      - text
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
    Champions:
      type: object
      properties:
        up_to_date:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/Title'
      required:
      - results
      - up_to_date
    Change:
      type: object
      description: '`removed` means that it is gone from its list.'
      properties:
        kind:
          type: string
          description: |-
            Skip a kind that you do not know. Where each is fetched:

            - `club`: `clubs/{id}/`
            - `player`: `players/{id}/`
            - `period`: `periods/{id}/`
            - `invitation`: `invitations/{id}/`
            - `join_request`: `join-requests/{id}/`
            - `membership`: `memberships/{id}/`
            - `evening`: `evenings/{id}/`
            - `game`: `games/{id}/`
            - `season`: `seasons/{id}/`
            - `public_link`: `public-links/{id}/`
            - `standings`: `seasons/{id}/standings/`
            - `standings`: `clubs/{id}/standings/`
            - `unit`: `units/{id}/`
            - `bank_account`: `bank-accounts/{id}/`
            - `tariff`: `tariffs/{id}/`
            - `fine_type`: `fine-types/{id}/`
            - `fine`: `fines/{id}/`
            - `closing`: `closings/{id}/`
            - `payment`: `payments/{id}/`
            - `expense`: `expenses/{id}/`
            - `income`: `incomes/{id}/`
            - `levy`: `levies/{id}/`
            - `split`: `splits/{id}/`
            - `box_count`: `box-counts/{id}/`
            - `transfer`: `transfers/{id}/`
            - `round`: `rounds-bought/{id}/`
            - `conversion`: `conversions/{id}/`
            - `forgiving`: `forgivings/{id}/`
            - `buy_in`: `buy-ins/{id}/`
            - `leavers_share`: `leavers-shares/{id}/`
            - `opening_balance`: `opening-balances/{id}/`
            - `reversal`: `reversals/{id}/`
            - `receipt`: `receipts/{id}/`
            - `paypal_link`: `paypal-links/{id}/`
            - `reported_payment`: `reported-payments/{id}/`
            - `reminder`: `reminders/{id}/`
            - `own_rate`: `own-rates/{id}/`
            - `ledger_entry`: `ledger/{id}/`
            - `balances`: `clubs/{id}/balances/`
            - `import`: `imports/{id}/`
            - `bank_line`: `bank-lines/{id}/`
            - `calendar_rule`: `calendar-rules/{id}/`
            - `planned_evening`: `planned-evenings/{id}/`
            - `series`: `series/{id}/`
            - `tournament`: `tournaments/{id}/`
            - `entrant`: `entrants/{id}/`
            - `session`: `sessions/{id}/`
            - `table`: `tables/{id}/`
            - `tournament_standings`: `tournaments/{id}/standings/`
            - `series_standings`: `series/{id}/standings/`
        id:
          type: string
          format: uuid
        removed:
          type: boolean
      required:
      - id
      - kind
      - removed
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
    Changes:
      type: object
      description: With `more`, ask again at once.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        cursor:
          type: string
        more:
          type: boolean
      required:
      - cursor
      - more
      - results
    ClockRequest:
      type: object
      properties:
        minutes:
          type: integer
          maximum: 600
          minimum: 0
          description: 'From now. Default: the stage''s. With 0, time is up.'
    Closing:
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
      - excused
      - id
      - present
      - roster
      - summary
      - withdrawn_at
    ClosingRequest:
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
        unexcused:
          type: array
          items:
            type: string
            format: uuid
          writeOnly: true
          description: Absent although they said no in the calendar before the deadline.
          maxItems: 500
      required:
      - club
      - evening
    Club:
      type: object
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
        calendar:
          type: boolean
          description: Plan evenings, and ask who is coming.
        paper:
          type: boolean
          title: Paper sheet
          description: Print a score sheet, and type it in later.
        notices:
          type: boolean
          description: Members may ask for push messages and mail.
        online:
          type: boolean
          title: Play online
          description: Members may play from their own phones, with dice that the
            site rolls.
        shares_money:
          type: boolean
          title: Show money when sharing
          description: Shared pictures, texts for the group chat and the TV show who
            owes what.
        odds:
          enum:
          - 'off'
          - after_game
          - live
          type: string
          x-spec-enum-id: 42f81ff316b7bf9a
          description: |-
            Chances and luck, in games that record every roll.

            * `off` - Never
            * `after_game` - After the game
            * `live` - Live at the table
      required:
      - calendar
      - depth
      - hand_names
      - house_rules
      - id
      - name
      - notices
      - odds
      - online
      - paper
      - shares_money
      - timezone
    ClubRequest:
      type: object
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
        calendar:
          type: boolean
          description: Plan evenings, and ask who is coming.
        paper:
          type: boolean
          title: Paper sheet
          description: Print a score sheet, and type it in later.
        notices:
          type: boolean
          description: Members may ask for push messages and mail.
        online:
          type: boolean
          title: Play online
          description: Members may play from their own phones, with dice that the
            site rolls.
        shares_money:
          type: boolean
          title: Show money when sharing
          description: Shared pictures, texts for the group chat and the TV show who
            owes what.
        odds:
          enum:
          - 'off'
          - after_game
          - live
          type: string
          x-spec-enum-id: 42f81ff316b7bf9a
          description: |-
            Chances and luck, in games that record every roll.

            * `off` - Never
            * `after_game` - After the game
            * `live` - Live at the table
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
      - date
      - debtor
      - id
      - note
      - price
      - reversed_by
      - unit
    ConversionRequest:
      type: object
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
    Corrected:
      type: object
      properties:
        game:
          type: string
          format: uuid
        changes:
          type: array
          items:
            type: string
        effects:
          type: array
          items:
            $ref: '#/components/schemas/PlayerEffect'
      required:
      - changes
      - effects
      - game
    CorrectionRequest:
      type: object
      properties:
        version:
          type: integer
          description: The game's version that the client saw.
        loser:
          type: string
          format: uuid
        halves:
          type: array
          items:
            type: string
            format: uuid
          description: The losers of the halves, without the final. It may come with
            `loser`.
          maxItems: 21
        players:
          type: array
          items:
            type: string
            format: uuid
          description: The game is voided, and entered again with these.
          maxItems: 20
        add_hand:
          $ref: '#/components/schemas/AddedHandRequest'
        in_final:
          type: boolean
          description: Where `add_hand` was thrown.
        remove_hand:
          type: integer
          description: Counts the log's `tally` entries and its halves' `schock_aus`
            in order, from 0.
        void:
          type: boolean
          description: False lets it count again.
        dry_run:
          type: boolean
          default: false
          description: Only show what would change.
      required:
      - version
    Cost:
      type: object
      properties:
        pays:
          type: object
          additionalProperties:
            type: integer
        gets:
          type: object
          additionalProperties:
            type: integer
      required:
      - gets
      - pays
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
    CutWarning:
      type: object
      properties:
        stage:
          type: integer
        number:
          type: integer
        should_have_played:
          type: array
          items:
            type: string
            format: uuid
        should_not_have_played:
          type: array
          items:
            type: string
            format: uuid
        tied:
          type: array
          items:
            type: string
            format: uuid
        detail:
          type: string
      required:
      - detail
      - number
      - should_have_played
      - should_not_have_played
      - stage
      - tied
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
          description: '`browser`, `token` or `screen`.'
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
    DoubtRequest:
      type: object
      properties:
        replay:
          type: boolean
          description: Voids the games `in_doubt`. Otherwise they stand.
      required:
      - replay
    DrawRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: -9007199254740991
          format: int64
          nullable: true
        players:
          type: array
          items:
            type: string
            format: uuid
          nullable: true
          description: All who play, whatever the results say.
          maxItems: 1000
    DrawnTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        number:
          type: integer
          readOnly: true
        players:
          type: array
          items:
            type: string
            format: uuid
          description: In seat order.
      required:
      - id
      - number
      - players
    Entered:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
      required:
      - results
    Entrant:
      type: object
      description: Give a `name`, or a `player` of the club.
      properties:
        id:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 60
        team:
          type: string
          maxLength: 60
        checked_in:
          type: boolean
        withdrawn:
          type: boolean
          title: Has withdrawn
        paid:
          type: boolean
          title: Has paid
      required:
      - checked_in
      - id
      - name
      - paid
      - player
      - team
      - tournament
      - withdrawn
    EntrantRequest:
      type: object
      description: Give a `name`, or a `player` of the club.
      properties:
        id:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        team:
          type: string
          maxLength: 60
        checked_in:
          type: boolean
        withdrawn:
          type: boolean
          title: Has withdrawn
        paid:
          type: boolean
          title: Has paid
        left_after:
          type: integer
          minimum: 0
          writeOnly: true
          description: 'With a withdrawal: how many of the table''s games they play
            or played. Required while their table plays.'
      required:
      - tournament
    EntryListPreview:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/PastedEntry'
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
        mapping:
          type: object
          properties:
            columns:
              type: object
              additionalProperties:
                type: string
                enum:
                - name
                - family_name
                - team
                - ignore
            rows:
              type: object
              additionalProperties:
                type: string
                enum:
                - one
                - several
                - ignore
            names:
              type: object
              additionalProperties:
                type: string
          description: What was said, and what is known.
      required:
      - entries
      - mapping
      - questions
    EntryListRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: 'A line each: a name, and after `;` or a tab the team.'
        mapping:
          type: object
          properties:
            columns:
              type: object
              additionalProperties:
                type: string
                enum:
                - name
                - family_name
                - team
                - ignore
            rows:
              type: object
              additionalProperties:
                type: string
                enum:
                - one
                - several
                - ignore
            names:
              type: object
              additionalProperties:
                type: string
          description: Answers, struck lines, mended names.
        checked_in:
          type: boolean
          default: false
      required:
      - text
    Error:
      type: object
      properties:
        code:
          type: string
          description: A later release may add codes.
          anyOf:
          - $ref: '#/components/schemas/ErrorCode'
          - type: string
        detail:
          type: string
        attr:
          type: string
          nullable: true
      required:
      - attr
      - code
      - detail
    ErrorCode:
      type: string
      enum:
      - account_exists
      - address_taken
      - already_booked
      - already_drawn
      - already_entered
      - already_member
      - already_played
      - already_reversed
      - already_rolled
      - ambiguous_amount
      - ambiguous_column
      - ambiguous_date
      - ambiguous_hand
      - ambiguous_mark
      - ambiguous_numbers
      - ambiguous_row
      - ambiguous_sheet
      - ambiguous_start
      - ambiguous_unit
      - anonymised
      - another_round
      - ask_the_desk
      - authentication_failed
      - bad_amount
      - bad_count
      - bad_date
      - bad_mapping
      - bad_mark
      - bad_name
      - blank
      - busy
      - cannot_build
      - cannot_join
      - cannot_keep
      - cannot_leave
      - cannot_pause
      - club_exists
      - club_suspended
      - confirmed
      - contradictory
      - cups_are_down
      - cursor_expired
      - cut_amount
      - damaged_archive
      - damaged_file
      - damaged_statement
      - database_unavailable
      - date
      - date_taken
      - datetime
      - disk_full
      - does_not_add_up
      - does_not_exist
      - does_not_fit
      - duplicate
      - empty
      - ends_before_start
      - entries_closed
      - error
      - evening_closed
      - fixed
      - future_date
      - game_not_finished
      - game_over
      - game_running
      - halves_disagree
      - has_entrants
      - has_receipt
      - id_reused
      - in_the_future
      - inactive
      - incorrect_type
      - invalid
      - invalid_amount
      - invalid_bic
      - invalid_card
      - invalid_choice
      - invalid_code
      - invalid_iban
      - invalid_invitation
      - invalid_link
      - is_reversal
      - last_owner
      - last_period
      - locked_file
      - max_length
      - max_string_length
      - max_value
      - may_be_known
      - merged
      - method_not_allowed
      - mid_round
      - min_length
      - min_value
      - missing_column
      - more_than_owed
      - name_taken
      - near_miss
      - new_name
      - newer_archive
      - no_address
      - no_address_for_phones
      - no_bank_account
      - no_date
      - no_final
      - no_loser
      - no_mail
      - no_opening
      - no_password
      - no_place
      - no_player
      - no_roll_off
      - no_sign
      - no_statement
      - no_such_sheet
      - no_year
      - not_a_dict
      - not_a_list
      - not_acceptable
      - not_at_table
      - not_at_this_table
      - not_authenticated
      - not_entered
      - not_finished
      - not_found
      - not_in_force
      - not_last
      - not_on_roster
      - not_paused
      - not_playing
      - not_the_keeper
      - not_tied
      - not_your_turn
      - nothing_found
      - nothing_rolled
      - nothing_to_lift
      - nothing_to_rule
      - nothing_to_transfer
      - nothing_to_undo
      - 'null'
      - null_characters_not_allowed
      - odds_hidden
      - open_quote
      - operator
      - other_account
      - other_currency
      - other_games
      - other_opening_balance
      - other_throws
      - out_of_range
      - overlap
      - parse_error
      - permission_denied
      - play_disagrees
      - played
      - played_together
      - quota_reached
      - real_seat
      - recorded_in_detail
      - remarked_row
      - required
      - returned
      - roll_off_needed
      - same_party
      - same_player
      - season_closed
      - season_on_record
      - season_running
      - seated_twice
      - series_full
      - session_over
      - session_running
      - set_up
      - several_losers
      - sheet_too_large
      - stage_begun
      - stale_version
      - stray_date
      - switched_off
      - table_finished
      - table_full
      - table_undecided
      - takes_no_answers
      - throttled
      - tie_at_cut
      - time_is_up
      - timeout
      - titled_row
      - too_early
      - too_few_players
      - too_large
      - too_many_cells
      - too_many_dues
      - too_many_entrants
      - too_many_entries
      - too_many_evenings
      - too_many_games
      - too_many_guests
      - too_many_halves
      - too_many_lines
      - too_many_players
      - too_many_rows
      - too_many_rules
      - too_many_subscriptions
      - too_many_tables
      - too_many_throws
      - too_many_waiting
      - tournament_over
      - unanswered
      - unique
      - unique_together
      - unit_exists
      - unknown_encoding
      - unknown_field
      - unknown_hand
      - unknown_parameter
      - unknown_player
      - unknown_push_service
      - unknown_shape
      - unknown_status
      - unknown_unit
      - unreadable
      - unreadable_line
      - unseated_loser
      - unsupported_media_type
      - virtual_seat
      - voucher_does_not_fit
      - weak_password
      - which_players
      - who_is_everyone
      - winner_is_loser
      - winner_needed
      - withdrawn
      - workbook_too_large
      - wrong_loser
      - wrong_order
      - wrong_password
      - wrong_sum
      - wrong_weekday
      description: |-
        By status:

        - 400: `account_exists`, `ambiguous_hand`, `blank`, `contradictory`, `damaged_archive`, `date`, `datetime`, `does_not_exist`, `duplicate`, `empty`, `ends_before_start`, `fixed`, `in_the_future`, `inactive`, `incorrect_type`, `invalid`, `invalid_amount`, `invalid_bic`, `invalid_choice`, `invalid_iban`, `max_length`, `max_string_length`, `max_value`, `min_length`, `min_value`, `name_taken`, `newer_archive`, `no_player`, `not_a_dict`, `not_a_list`, `not_entered`, `not_on_roster`, `null`, `null_characters_not_allowed`, `out_of_range`, `overlap`, `parse_error`, `required`, `same_party`, `same_player`, `series_full`, `stage_begun`, `too_many_dues`, `too_many_entries`, `unanswered`, `unique`, `unique_together`, `unit_exists`, `unknown_field`, `unknown_hand`, `unknown_parameter`, `unknown_player`, `unknown_push_service`, `unknown_unit`, `unreadable`, `weak_password`, `withdrawn`, `wrong_password`
        - 401: `authentication_failed`, `not_authenticated`, `wrong_password`
        - 403: `club_suspended`, `not_at_this_table`, `not_the_keeper`, `odds_hidden`, `permission_denied`
        - 404: `invalid_card`, `invalid_code`, `invalid_invitation`, `invalid_link`, `not_found`, `nothing_to_transfer`, `switched_off`
        - 405: `method_not_allowed`
        - 406: `not_acceptable`
        - 408: `timeout`
        - 409: `address_taken`, `already_booked`, `already_drawn`, `already_entered`, `already_member`, `already_played`, `already_reversed`, `anonymised`, `ask_the_desk`, `club_exists`, `confirmed`, `date_taken`, `entries_closed`, `evening_closed`, `fixed`, `game_not_finished`, `game_over`, `game_running`, `has_entrants`, `has_receipt`, `id_reused`, `is_reversal`, `last_owner`, `last_period`, `may_be_known`, `merged`, `name_taken`, `no_address`, `no_address_for_phones`, `no_bank_account`, `no_mail`, `no_opening`, `no_password`, `no_place`, `not_last`, `operator`, `played`, `played_together`, `quota_reached`, `recorded_in_detail`, `returned`, `season_closed`, `season_on_record`, `season_running`, `session_over`, `session_running`, `set_up`, `stale_version`, `table_finished`, `table_full`, `table_undecided`, `takes_no_answers`, `tie_at_cut`, `time_is_up`, `too_early`, `too_few_players`, `too_many_entrants`, `too_many_evenings`, `too_many_games`, `too_many_guests`, `too_many_rules`, `too_many_subscriptions`, `too_many_tables`, `too_many_waiting`, `tournament_over`, `voucher_does_not_fit`, `withdrawn`
        - 410: `cursor_expired`
        - 413: `sheet_too_large`, `too_large`, `too_many_cells`, `too_many_entries`, `too_many_lines`, `too_many_players`, `too_many_rows`, `workbook_too_large`
        - 415: `unsupported_media_type`
        - 422: `already_rolled`, `ambiguous_amount`, `ambiguous_column`, `ambiguous_date`, `ambiguous_mark`, `ambiguous_numbers`, `ambiguous_row`, `ambiguous_sheet`, `ambiguous_start`, `ambiguous_unit`, `another_round`, `bad_amount`, `bad_count`, `bad_date`, `bad_mapping`, `bad_mark`, `bad_name`, `cannot_build`, `cannot_join`, `cannot_keep`, `cannot_leave`, `cannot_pause`, `cups_are_down`, `cut_amount`, `damaged_file`, `damaged_statement`, `does_not_add_up`, `does_not_fit`, `future_date`, `game_over`, `halves_disagree`, `locked_file`, `mid_round`, `missing_column`, `more_than_owed`, `near_miss`, `new_name`, `no_date`, `no_final`, `no_loser`, `no_player`, `no_roll_off`, `no_sign`, `no_statement`, `no_such_sheet`, `no_year`, `not_at_table`, `not_finished`, `not_in_force`, `not_paused`, `not_playing`, `not_tied`, `not_your_turn`, `nothing_found`, `nothing_rolled`, `nothing_to_lift`, `nothing_to_rule`, `nothing_to_undo`, `open_quote`, `other_account`, `other_currency`, `other_games`, `other_opening_balance`, `other_throws`, `play_disagrees`, `real_seat`, `remarked_row`, `roll_off_needed`, `same_party`, `seated_twice`, `several_losers`, `stray_date`, `titled_row`, `too_few_players`, `too_many_entries`, `too_many_halves`, `too_many_players`, `too_many_throws`, `unknown_encoding`, `unknown_shape`, `unknown_status`, `unknown_unit`, `unreadable_line`, `unseated_loser`, `virtual_seat`, `which_players`, `who_is_everyone`, `winner_is_loser`, `winner_needed`, `wrong_loser`, `wrong_order`, `wrong_sum`, `wrong_weekday`
        - 429: `throttled`
        - 500: `error`
        - 503: `busy`, `database_unavailable`, `disk_full`
    Evening:
      type: object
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
        note:
          type: string
          maxLength: 200
      required:
      - club
      - date
      - host
      - id
      - note
      - venue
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
        note:
          type: string
          maxLength: 200
      required:
      - club
      - date
    ExcuseDeadline:
      type: object
      properties:
        hours:
          type: integer
          maximum: 336
          minimum: 0
          title: Hours before the evening
          description: Whoever says no until then is excused.
      required:
      - hours
    Expense:
      type: object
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
        category:
          enum:
          - food
          - trips
          - gifts
          - gear
          - fees
          - other
          type: string
          description: |-
            * `food` - Food and drink
            * `trips` - Trips and parties
            * `gifts` - Gifts and prizes
            * `gear` - Dice, cups and shirts
            * `fees` - Rent and fees
            * `other` - Other expenses
          x-spec-enum-id: 3f03a9905e75361e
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
      - category
      - club
      - creditor
      - date
      - id
      - method
      - note
      - reversed_by
    ExpenseRequest:
      type: object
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
        category:
          enum:
          - food
          - trips
          - gifts
          - gear
          - fees
          - other
          type: string
          description: |-
            * `food` - Food and drink
            * `trips` - Trips and parties
            * `gifts` - Gifts and prizes
            * `gear` - Dice, cups and shirts
            * `fees` - Rent and fees
            * `other` - Other expenses
          x-spec-enum-id: 3f03a9905e75361e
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
      - amount
      - club
      - date
      - day
      - evening
      - fine_type
      - id
      - name
      - note
      - player
      - quantity
      - to
      - unit
      - withdrawn_at
    FineRequest:
      type: object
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
      - active
      - amount
      - club
      - id
      - kind
      - name
      - per
      - steps
      - to
      - unit
    FineTypeRequest:
      type: object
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
    Forgiving:
      type: object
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
      required:
      - amount
      - carried_to
      - club
      - creditor
      - date
      - debtor
      - id
      - note
      - reversed_by
      - unit
    ForgivingRequest:
      type: object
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
      required:
      - amount
      - club
      - creditor
      - debtor
      - unit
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
          required:
          - preset
          - mats
          - mats_by_players
          - one_throw_only
          - sixes
          - sixes_when
          - schock2_below_general
          - special_hands
          - tie_break
          - schock_aus_tie
          - format
          - keep
          - kept_may_return
          - opening
          - one_throw_rounds
          - throw_limit
          - next_leader
          - final_leader
          - phase_two
          - phase_two_leader
          - schock_aus_mats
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
              nullable: true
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
        virtual:
          type: array
          items:
            type: string
            format: uuid
          minItems: 0
        cups:
          type: string
          enum:
          - covered
          - open
        thrown:
          type: array
          items:
            type: object
            properties:
              player:
                type: string
                format: uuid
              throws:
                type: integer
                minimum: 0
              kept:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
              dice:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 6
                minItems: 0
                maxItems: 3
                nullable: true
              lifted:
                type: boolean
            required:
            - player
            - throws
            - kept
            - dice
            - lifted
          minItems: 0
        lifting:
          type: array
          items:
            type: string
            format: uuid
          minItems: 0
        overdue:
          type: boolean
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
    GameFromPaperRequest:
      type: object
      description: Give its `halves`, the final too, or only its `loser`.
      properties:
        loser:
          type: string
          format: uuid
        halves:
          type: array
          items:
            $ref: '#/components/schemas/HalfFromPaperRequest'
          maxItems: 50
          minItems: 1
    GameOdds:
      type: object
      properties:
        ready:
          type: boolean
          description: False while it is prepared. Ask again in a second.
        version:
          type: integer
          description: The game's.
        limit:
          type: string
          nullable: true
          description: Why figures are missing, in words.
        limit_code:
          enum:
          - players
          - mats
          - rule
          - null
          type: string
          description: |-
            * `players` - players
            * `mats` - mats
            * `rule` - rule
          x-spec-enum-id: 448feb45ee27ca5e
          nullable: true
        round:
          type: object
          additionalProperties:
            type: number
            format: double
          nullable: true
          description: By player id, the chance of losing this round.
        half:
          type: object
          additionalProperties:
            type: number
            format: double
          nullable: true
          description: By player id, the chance of losing this half.
        game:
          type: object
          additionalProperties:
            type: number
            format: double
          nullable: true
          description: By player id, the chance of losing the game.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/OddsChoice'
          description: Of the player in mid-turn, best first.
        risk_of:
          enum:
          - round
          - half
          - null
          type: string
          x-spec-enum-id: b13dacb481482ec1
          nullable: true
          description: |-
            What a risk is the chance of losing.

            * `round` - round
            * `half` - half
      required:
      - choices
      - game
      - half
      - limit
      - limit_code
      - ready
      - risk_of
      - round
      - version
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
    GameReview:
      type: object
      properties:
        ready:
          type: boolean
          description: False while it is prepared. Ask again in a second.
        version:
          type: integer
          description: The game's.
        limit:
          type: string
          nullable: true
          description: Why figures are missing, in words.
        limit_code:
          enum:
          - players
          - mats
          - rule
          - null
          type: string
          description: |-
            * `players` - players
            * `mats` - mats
            * `rule` - rule
          x-spec-enum-id: 448feb45ee27ca5e
          nullable: true
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ReviewStep'
        players:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ReviewPlayer'
          description: By player id.
      required:
      - limit
      - limit_code
      - players
      - ready
      - steps
      - version
    GameText:
      type: object
      properties:
        text:
          type: string
      required:
      - text
    HalfEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - half
          default: half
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - loser
    HalfFromPaperRequest:
      type: object
      properties:
        loser:
          type: string
          format: uuid
        schock_aus:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 50
        out:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
            maxItems: 20
            minItems: 1
          description: The order of getting out, as in a `half` entry.
          maxItems: 20
      required:
      - loser
    HalfReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - half
          default: half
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
    HandEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - hand
          default: hand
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
      - dice
    HandOverRequest:
      type: object
      properties:
        keeps:
          enum:
          - member
          - scorekeeper
          - treasurer
          - null
          type: string
          x-spec-enum-id: 2a56831511b0a062
          nullable: true
          description: |-
            The caller's role from now on. Null leaves.

            * `member` - Member
            * `scorekeeper` - Scorekeeper
            * `treasurer` - Treasurer
      required:
      - keeps
    HandReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - hand
          default: hand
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
    Highlight:
      type: object
      properties:
        key:
          type: string
        kind:
          enum:
          - record
          - milestone
          type: string
          description: |-
            * `record` - record
            * `milestone` - milestone
          x-spec-enum-id: e93738188ef017c1
        player:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
        text:
          type: string
        is_money:
          type: boolean
      required:
      - is_money
      - key
      - kind
      - name
      - player
      - text
    Highlights:
      type: object
      properties:
        up_to_date:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/Highlight'
      required:
      - results
      - up_to_date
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
    ImportQuestion:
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
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Subject'
          description: If there are any, answer for each, under its `key` below `path`.
        choices:
          type: array
          items:
            type: string
          description: Empty if it asks for names, a year or a date.
        samples:
          type: array
          items:
            type: string
          description: Cells of the file.
        proposed:
          type: string
          nullable: true
          description: 'Always null: no answer is chosen beforehand.'
      required:
      - choices
      - code
      - detail
      - line
      - path
      - proposed
      - samples
      - sheet
      - subjects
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
        replaced:
          type: integer
          default: 0
          description: Games and balances that give way.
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
        mapping:
          type: object
          properties:
            encoding:
              type: string
            date_order:
              type: string
              enum:
              - ''
              - day_first
              - month_first
            names:
              type: object
              additionalProperties:
                type: string
            sheets:
              type: object
              additionalProperties:
                type: object
                properties:
                  layout:
                    type: string
                    enum:
                    - games
                    - grid
                    - players
                    - debts
                    - ignore
                    - null
                    nullable: true
                  header:
                    type: integer
                    minimum: 0
                    nullable: true
                  last_line:
                    type: integer
                    minimum: 0
                    nullable: true
                  names_down:
                    type: string
                    nullable: true
                  columns:
                    type: object
                    additionalProperties:
                      type: string
                      enum:
                      - ignore
                      - date
                      - time
                      - loser
                      - losers
                      - players
                      - seat
                      - guests
                      - absent
                      - player
                      - first_half
                      - second_half
                      - later_half
                      - final
                      - lost
                      - game
                      - present
                      - sum
                      - venue
                      - format
                      - play
                      - name
                      - family_name
                      - creditor
                      - amount
                      - credit
                      - paid
                      - open
                      - unit
                  players:
                    type: object
                    additionalProperties:
                      type: string
                  units:
                    type: object
                    additionalProperties:
                      type: string
                  rows:
                    type: object
                    additionalProperties:
                      type: string
                      enum:
                      - data
                      - sum
                      - carried
                      - ignore
                  marks:
                    type: object
                    additionalProperties:
                      type: string
                      enum:
                      - lost
                      - played
                      - absent
                      - above
                      - everyone
                      - paid
                      - unpaid
                      - amount
                  everyone:
                    type: array
                    items:
                      type: string
                    minItems: 0
                    nullable: true
                  numbers:
                    type: string
                    enum:
                    - counts
                    - running_totals
                    - other
                    - null
                    nullable: true
                  start:
                    type: string
                    enum:
                    - zero
                    - earlier_games
                    - this_year
                    - sheet_before
                    - null
                    nullable: true
                  year:
                    type: integer
                    minimum: 0
                    nullable: true
                  date:
                    type: string
                    format: date
                    nullable: true
            dates:
              type: object
              additionalProperties:
                type: string
                enum:
                - keep
                - replace
                - add
                - add_all
            balances:
              type: object
              additionalProperties:
                type: string
                enum:
                - keep
                - replace
                - add
                - add_all
          description: What was said, and what is known.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/ImportQuestion'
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
      - already_there
      - balances
      - games
      - id
      - mapping
      - new_players
      - notes
      - owed
      - players
      - problems
      - questions
      - replaced
      - suggestions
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
          description: In the file.
        before:
          type: integer
          description: In the club. Negative if owed the other way.
        after:
          type: integer
      required:
      - after
      - amount
      - before
      - creditor
      - debtor
      - unit
    Income:
      type: object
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
      - date
      - debtor
      - id
      - method
      - note
      - reversed_by
    IncomeRequest:
      type: object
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
        asks_who:
          type: boolean
          title: Asks who it is
          description: The link shows the members’ names. An owner confirms each phone.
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
          description: Null too if no phone can reach the site.
        works_once:
          type: boolean
          readOnly: true
        expires_at:
          type: string
          format: date-time
          readOnly: true
          title: Expires
        used_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          title: Used
        revoked_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          title: Revoked
      required:
      - allows
      - asks_who
      - club
      - code
      - expires_at
      - id
      - player
      - revoked_at
      - role
      - url
      - used_at
      - works_once
    InvitationCodeRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - code
    InvitationRequest:
      type: object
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
        asks_who:
          type: boolean
          title: Asks who it is
          description: The link shows the members’ names. An owner confirms each phone.
      required:
      - club
      - role
    JoinEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
          default: join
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
    JoinReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
          default: join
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
    JoinRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 200
        player:
          type: string
          format: uuid
          description: For a link that `asks_who`. Or give a `name`.
        name:
          type: string
          description: Whose device this is, for the owner's list.
          maxLength: 60
        sending:
          type: string
          minLength: 16
          description: A random secret. With it the request can be repeated for ten
            minutes.
          maxLength: 200
      required:
      - code
    KittyDebtor:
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
        overdue_since:
          type: string
          format: date
          nullable: true
        reported:
          type: integer
        reminded_at:
          type: string
          format: date-time
          nullable: true
      required:
      - amount
      - name
      - overdue
      - overdue_since
      - player
      - reminded_at
      - reported
    LastEvening:
      type: object
      properties:
        id:
          type: string
          format: uuid
        date:
          type: string
          format: date
        is_closed:
          type: boolean
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        own:
          allOf:
          - $ref: '#/components/schemas/Standing'
          nullable: true
        cost:
          allOf:
          - $ref: '#/components/schemas/Cost'
          nullable: true
      required:
      - cost
      - date
      - id
      - is_closed
      - own
      - winners
    LateDecisionRequest:
      type: object
      properties:
        take:
          type: boolean
          description: Otherwise the stored games stand.
      required:
      - take
    LateGame:
      type: object
      properties:
        loser:
          type: string
          format: uuid
          nullable: true
      required:
      - loser
    LateGames:
      type: object
      properties:
        after:
          type: array
          items:
            type: string
            format: uuid
          description: The stored games that come first. The others would be void.
        games:
          type: array
          items:
            $ref: '#/components/schemas/LateGame'
      required:
      - after
      - games
    LeaveEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
          default: leave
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
    LeaveReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
          default: leave
        player:
          type: string
          format: uuid
      additionalProperties: false
      required:
      - type
      - player
    LeaversShare:
      type: object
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
        creditor:
          type: string
          format: uuid
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
      required:
      - amount
      - carried_to
      - club
      - creditor
      - date
      - id
      - note
      - reversed_by
    LeaversShareRequest:
      type: object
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
        creditor:
          type: string
          format: uuid
        amount:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
      required:
      - amount
      - club
      - creditor
    LedgerEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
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
          - levy
          - split
          - forgiven
          - buy_in
          - leavers_share
          - box_count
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
            * `levy` - Levy
            * `split` - Split bill
            * `forgiven` - Debt forgiven
            * `buy_in` - Buy-in
            * `leavers_share` - Leaver's share
            * `box_count` - Cash box counted
          x-spec-enum-id: d5e049e31f01d9c1
        source:
          type: string
          format: uuid
          nullable: true
        hand:
          type: string
          maxLength: 3
        filters:
          type: object
          properties:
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
      - booked_at
      - carried_to
      - cause
      - club
      - creditor
      - date
      - debtor
      - filters
      - hand
      - id
      - reversal
      - source
      - unit
    Levy:
      type: object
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
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
      required:
      - amount
      - carried_to
      - club
      - date
      - id
      - note
      - players
      - reversed_by
    LevyRequest:
      type: object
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
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
      required:
      - amount
      - club
      - players
    LinkSwitchesRequest:
      type: object
      properties:
        entry:
          type: boolean
        public:
          type: boolean
    ListedClosing:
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
      - excused
      - id
      - present
      - roster
      - withdrawn_at
    ListedEntrantRequest:
      type: object
      properties:
        entrant:
          type: string
          format: uuid
          description: Any entrant who came by the list.
      required:
      - entrant
    LoggedAmendEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend
          default: amend
        entry:
          type: string
          format: uuid
        with:
          oneOf:
          - $ref: '#/components/schemas/LoggedRollReplacement'
          - $ref: '#/components/schemas/LoggedStandReplacement'
          - $ref: '#/components/schemas/LoggedHandReplacement'
          - $ref: '#/components/schemas/LoggedRoundReplacement'
          - $ref: '#/components/schemas/LoggedHalfReplacement'
          - $ref: '#/components/schemas/LoggedResultReplacement'
          - $ref: '#/components/schemas/LoggedRulingReplacement'
          - $ref: '#/components/schemas/LoggedPenaltyReplacement'
          - $ref: '#/components/schemas/LoggedLeaveReplacement'
          - $ref: '#/components/schemas/LoggedJoinReplacement'
          - $ref: '#/components/schemas/LoggedRollOffReplacement'
          - $ref: '#/components/schemas/LoggedPauseReplacement'
          - $ref: '#/components/schemas/LoggedResumeReplacement'
          - $ref: '#/components/schemas/LoggedSuddenDeathReplacement'
          - $ref: '#/components/schemas/LoggedTallyReplacement'
          - $ref: '#/components/schemas/LoggedVoidReplacement'
          discriminator:
            propertyName: type
            mapping:
              roll: '#/components/schemas/LoggedRollReplacement'
              stand: '#/components/schemas/LoggedStandReplacement'
              hand: '#/components/schemas/LoggedHandReplacement'
              round: '#/components/schemas/LoggedRoundReplacement'
              half: '#/components/schemas/LoggedHalfReplacement'
              result: '#/components/schemas/LoggedResultReplacement'
              ruling: '#/components/schemas/LoggedRulingReplacement'
              penalty: '#/components/schemas/LoggedPenaltyReplacement'
              leave: '#/components/schemas/LoggedLeaveReplacement'
              join: '#/components/schemas/LoggedJoinReplacement'
              roll_off: '#/components/schemas/LoggedRollOffReplacement'
              pause: '#/components/schemas/LoggedPauseReplacement'
              resume: '#/components/schemas/LoggedResumeReplacement'
              sudden_death: '#/components/schemas/LoggedSuddenDeathReplacement'
              tally: '#/components/schemas/LoggedTallyReplacement'
              void: '#/components/schemas/LoggedVoidReplacement'
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - entry
      - with
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedEntry:
      oneOf:
      - $ref: '#/components/schemas/LoggedRollEntry'
      - $ref: '#/components/schemas/LoggedStandEntry'
      - $ref: '#/components/schemas/LoggedHandEntry'
      - $ref: '#/components/schemas/LoggedRoundEntry'
      - $ref: '#/components/schemas/LoggedHalfEntry'
      - $ref: '#/components/schemas/LoggedResultEntry'
      - $ref: '#/components/schemas/LoggedRulingEntry'
      - $ref: '#/components/schemas/LoggedPenaltyEntry'
      - $ref: '#/components/schemas/LoggedLeaveEntry'
      - $ref: '#/components/schemas/LoggedJoinEntry'
      - $ref: '#/components/schemas/LoggedRollOffEntry'
      - $ref: '#/components/schemas/LoggedPauseEntry'
      - $ref: '#/components/schemas/LoggedResumeEntry'
      - $ref: '#/components/schemas/LoggedSuddenDeathEntry'
      - $ref: '#/components/schemas/LoggedTallyEntry'
      - $ref: '#/components/schemas/LoggedVoidEntry'
      - $ref: '#/components/schemas/LoggedUndoEntry'
      - $ref: '#/components/schemas/LoggedAmendEntry'
      - $ref: '#/components/schemas/LoggedWithdrawEntry'
      discriminator:
        propertyName: type
        mapping:
          roll: '#/components/schemas/LoggedRollEntry'
          stand: '#/components/schemas/LoggedStandEntry'
          hand: '#/components/schemas/LoggedHandEntry'
          round: '#/components/schemas/LoggedRoundEntry'
          half: '#/components/schemas/LoggedHalfEntry'
          result: '#/components/schemas/LoggedResultEntry'
          ruling: '#/components/schemas/LoggedRulingEntry'
          penalty: '#/components/schemas/LoggedPenaltyEntry'
          leave: '#/components/schemas/LoggedLeaveEntry'
          join: '#/components/schemas/LoggedJoinEntry'
          roll_off: '#/components/schemas/LoggedRollOffEntry'
          pause: '#/components/schemas/LoggedPauseEntry'
          resume: '#/components/schemas/LoggedResumeEntry'
          sudden_death: '#/components/schemas/LoggedSuddenDeathEntry'
          tally: '#/components/schemas/LoggedTallyEntry'
          void: '#/components/schemas/LoggedVoidEntry'
          undo: '#/components/schemas/LoggedUndoEntry'
          amend: '#/components/schemas/LoggedAmendEntry'
          withdraw: '#/components/schemas/LoggedWithdrawEntry'
    LoggedHalfEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - half
          default: half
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - loser
      - schock_aus
      - out
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedHalfReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - half
          default: half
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
      required:
      - type
      - loser
      - schock_aus
      - out
    LoggedHandEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - hand
          default: hand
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - dice
      - throws
      - built
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedHandReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - hand
          default: hand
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
      required:
      - type
      - player
      - dice
      - throws
      - built
    LoggedJoinEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
          default: join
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - after
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedJoinReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
          default: join
        player:
          type: string
          format: uuid
        after:
          type: string
          format: uuid
          nullable: true
      required:
      - type
      - player
      - after
    LoggedLeaveEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
          default: leave
        player:
          type: string
          format: uuid
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedLeaveReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
          default: leave
        player:
          type: string
          format: uuid
      required:
      - type
      - player
    LoggedPauseEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - pause
          default: pause
        player:
          type: string
          format: uuid
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedPauseReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - pause
          default: pause
        player:
          type: string
          format: uuid
      required:
      - type
      - player
    LoggedPenaltyEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - penalty
          default: penalty
        player:
          type: string
          format: uuid
        note:
          type: string
          maxLength: 200
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - note
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedPenaltyReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - penalty
          default: penalty
        player:
          type: string
          format: uuid
        note:
          type: string
          maxLength: 200
      required:
      - type
      - player
      - note
    LoggedResultEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
          default: result
        loser:
          type: string
          format: uuid
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - loser
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedResultReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
          default: result
        loser:
          type: string
          format: uuid
      required:
      - type
      - loser
    LoggedResumeEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - resume
          default: resume
        player:
          type: string
          format: uuid
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedResumeReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - resume
          default: resume
        player:
          type: string
          format: uuid
      required:
      - type
      - player
    LoggedRollEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
          default: roll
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - dice
      - kept
      - stand
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedRollOffEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll_off
          default: roll_off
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - loser
      - winner
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedRollOffReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll_off
          default: roll_off
        loser:
          type: string
          format: uuid
          nullable: true
        winner:
          type: string
          format: uuid
          nullable: true
      required:
      - type
      - loser
      - winner
    LoggedRollReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
          default: roll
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
      - type
      - player
      - dice
      - kept
      - stand
    LoggedRoundEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - round
          default: round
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - loser
      - mats
      - winner
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedRoundReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - round
          default: round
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
      required:
      - type
      - loser
      - mats
      - winner
    LoggedRulingEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - ruling
          default: ruling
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - loser
      - mats
      - winner
      - note
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedRulingReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - ruling
          default: ruling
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
      required:
      - type
      - loser
      - mats
      - winner
      - note
    LoggedStandEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
          default: stand
        player:
          type: string
          format: uuid
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedStandReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
          default: stand
        player:
          type: string
          format: uuid
      required:
      - type
      - player
    LoggedSuddenDeathEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - sudden_death
          default: sudden_death
        by:
          type: string
          enum:
          - round
          - half
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - by
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedSuddenDeathReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - sudden_death
          default: sudden_death
        by:
          type: string
          enum:
          - round
          - half
      required:
      - type
      - by
    LoggedTallyEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - tally
          default: tally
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
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - player
      - dice
      - throws
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedTallyReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - tally
          default: tally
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
      required:
      - type
      - player
      - dice
      - throws
    LoggedUndoEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - undo
          default: undo
        entry:
          type: string
          format: uuid
          nullable: true
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - entry
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedVoidEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - void
          default: void
        note:
          type: string
          maxLength: 200
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - note
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoggedVoidReplacement:
      type: object
      properties:
        type:
          type: string
          enum:
          - void
          default: void
        note:
          type: string
          maxLength: 200
      required:
      - type
      - note
    LoggedWithdrawEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - withdraw
          default: withdraw
        entry:
          type: string
          format: uuid
        id:
          type: string
          format: uuid
        version:
          type: integer
          minimum: 0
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
          description: When it arrived.
        entered_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - type
      - entry
      - id
      - version
      - in_force
      - author
      - author_name
      - created_at
      - entered_at
    LoginRequest:
      type: object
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
    Luck:
      type: object
      properties:
        up_to_date:
          type: boolean
        games:
          type: integer
        games_past_limits:
          type: integer
        games_for_a_verdict:
          type: integer
        unluckiest_evening:
          allOf:
          - $ref: '#/components/schemas/LuckRecord'
          nullable: true
        greatest_escape:
          allOf:
          - $ref: '#/components/schemas/LuckRecord'
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerLuck'
      required:
      - games
      - games_for_a_verdict
      - games_past_limits
      - greatest_escape
      - results
      - unluckiest_evening
      - up_to_date
    LuckRecord:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        value:
          type: number
          format: double
        date:
          type: string
          format: date
        game:
          type: string
          format: uuid
        games:
          type: integer
      required:
      - date
      - game
      - games
      - name
      - player
      - value
    MakeMemberRequest:
      type: object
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
        unconfirmed_address:
          type: string
          description: Awaits its confirmation, or empty.
        has_password:
          type: boolean
        superuser:
          type: boolean
        memberships:
          type: array
          items:
            $ref: '#/components/schemas/Membership'
        join_requests:
          type: array
          items:
            $ref: '#/components/schemas/WaitingPhone'
          description: These await an owner's yes.
      required:
      - address
      - has_password
      - join_requests
      - memberships
      - superuser
      - unconfirmed_address
      - username
    MemberDues:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        since:
          type: string
          format: date
        months:
          type: integer
        amount:
          type: integer
      required:
      - amount
      - months
      - name
      - player
      - since
    MemberYear:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        rank:
          type: integer
          nullable: true
        points:
          type: string
        ranks:
          type: array
          items:
            type: integer
            nullable: true
        sentences:
          type: array
          items:
            type: string
      required:
      - name
      - player
      - points
      - rank
      - ranks
      - sentences
    Membership:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        role:
          enum:
          - screen
          - member
          - scorekeeper
          - treasurer
          - owner
          type: string
          description: |-
            * `screen` - Screen
            * `member` - Member
            * `scorekeeper` - Scorekeeper
            * `treasurer` - Treasurer
            * `owner` - Owner
          x-spec-enum-id: 2de991cfe9594f06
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
      - id
      - invitation
      - name
      - player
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
      description: Anonymising takes the name out of each text. Only another player's
        name `stays`.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Mention'
      required:
      - results
    MergeRequest:
      type: object
      properties:
        into:
          type: string
          format: uuid
      required:
      - into
    Milestone:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        value:
          type: integer
        'on':
          type: string
          format: date
        player:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
      required:
      - key
      - label
      - name
      - 'on'
      - player
      - value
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
    NamedTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
        stage:
          type: integer
        session:
          type: integer
        number:
          type: integer
      required:
      - id
      - number
      - session
      - stage
    Namesakes:
      type: object
      properties:
        in_doubt:
          type: boolean
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/Appearance'
      required:
      - entrants
      - in_doubt
    NewCodeRequest:
      type: object
      properties:
        tv_of:
          type: string
          format: uuid
          description: 'The device becomes a screen of this club: it reads the table
            and the standings.'
    NewEntriesRequest:
      oneOf:
      - oneOf:
        - $ref: '#/components/schemas/RollEntryRequest'
        - $ref: '#/components/schemas/StandEntryRequest'
        - $ref: '#/components/schemas/HandEntryRequest'
        - $ref: '#/components/schemas/RoundEntryRequest'
        - $ref: '#/components/schemas/HalfEntryRequest'
        - $ref: '#/components/schemas/ResultEntryRequest'
        - $ref: '#/components/schemas/RulingEntryRequest'
        - $ref: '#/components/schemas/PenaltyEntryRequest'
        - $ref: '#/components/schemas/LeaveEntryRequest'
        - $ref: '#/components/schemas/JoinEntryRequest'
        - $ref: '#/components/schemas/RollOffEntryRequest'
        - $ref: '#/components/schemas/PauseEntryRequest'
        - $ref: '#/components/schemas/ResumeEntryRequest'
        - $ref: '#/components/schemas/SuddenDeathEntryRequest'
        - $ref: '#/components/schemas/TallyEntryRequest'
        - $ref: '#/components/schemas/VoidEntryRequest'
        - $ref: '#/components/schemas/UndoEntryRequest'
        - $ref: '#/components/schemas/AmendEntryRequest'
        - $ref: '#/components/schemas/WithdrawEntryRequest'
        discriminator:
          propertyName: type
          mapping:
            roll: '#/components/schemas/RollEntryRequest'
            stand: '#/components/schemas/StandEntryRequest'
            hand: '#/components/schemas/HandEntryRequest'
            round: '#/components/schemas/RoundEntryRequest'
            half: '#/components/schemas/HalfEntryRequest'
            result: '#/components/schemas/ResultEntryRequest'
            ruling: '#/components/schemas/RulingEntryRequest'
            penalty: '#/components/schemas/PenaltyEntryRequest'
            leave: '#/components/schemas/LeaveEntryRequest'
            join: '#/components/schemas/JoinEntryRequest'
            roll_off: '#/components/schemas/RollOffEntryRequest'
            pause: '#/components/schemas/PauseEntryRequest'
            resume: '#/components/schemas/ResumeEntryRequest'
            sudden_death: '#/components/schemas/SuddenDeathEntryRequest'
            tally: '#/components/schemas/TallyEntryRequest'
            void: '#/components/schemas/VoidEntryRequest'
            undo: '#/components/schemas/UndoEntryRequest'
            amend: '#/components/schemas/AmendEntryRequest'
            withdraw: '#/components/schemas/WithdrawEntryRequest'
      - type: array
        items:
          oneOf:
          - $ref: '#/components/schemas/RollEntryRequest'
          - $ref: '#/components/schemas/StandEntryRequest'
          - $ref: '#/components/schemas/HandEntryRequest'
          - $ref: '#/components/schemas/RoundEntryRequest'
          - $ref: '#/components/schemas/HalfEntryRequest'
          - $ref: '#/components/schemas/ResultEntryRequest'
          - $ref: '#/components/schemas/RulingEntryRequest'
          - $ref: '#/components/schemas/PenaltyEntryRequest'
          - $ref: '#/components/schemas/LeaveEntryRequest'
          - $ref: '#/components/schemas/JoinEntryRequest'
          - $ref: '#/components/schemas/RollOffEntryRequest'
          - $ref: '#/components/schemas/PauseEntryRequest'
          - $ref: '#/components/schemas/ResumeEntryRequest'
          - $ref: '#/components/schemas/SuddenDeathEntryRequest'
          - $ref: '#/components/schemas/TallyEntryRequest'
          - $ref: '#/components/schemas/VoidEntryRequest'
          - $ref: '#/components/schemas/UndoEntryRequest'
          - $ref: '#/components/schemas/AmendEntryRequest'
          - $ref: '#/components/schemas/WithdrawEntryRequest'
          discriminator:
            propertyName: type
            mapping:
              roll: '#/components/schemas/RollEntryRequest'
              stand: '#/components/schemas/StandEntryRequest'
              hand: '#/components/schemas/HandEntryRequest'
              round: '#/components/schemas/RoundEntryRequest'
              half: '#/components/schemas/HalfEntryRequest'
              result: '#/components/schemas/ResultEntryRequest'
              ruling: '#/components/schemas/RulingEntryRequest'
              penalty: '#/components/schemas/PenaltyEntryRequest'
              leave: '#/components/schemas/LeaveEntryRequest'
              join: '#/components/schemas/JoinEntryRequest'
              roll_off: '#/components/schemas/RollOffEntryRequest'
              pause: '#/components/schemas/PauseEntryRequest'
              resume: '#/components/schemas/ResumeEntryRequest'
              sudden_death: '#/components/schemas/SuddenDeathEntryRequest'
              tally: '#/components/schemas/TallyEntryRequest'
              void: '#/components/schemas/VoidEntryRequest'
              undo: '#/components/schemas/UndoEntryRequest'
              amend: '#/components/schemas/AmendEntryRequest'
              withdraw: '#/components/schemas/WithdrawEntryRequest'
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
        virtual:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        cups:
          enum:
          - covered
          - open
          type: string
          description: |-
            * `covered` - covered
            * `open` - open
          x-spec-enum-id: 3b99220fa41124fb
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - player
      - dice
    NextDraw:
      type: object
      properties:
        stage:
          type: integer
        number:
          type: integer
        players:
          type: array
          items:
            type: string
            format: uuid
        tied:
          type: array
          items:
            type: string
            format: uuid
        places:
          type: integer
      required:
      - number
      - places
      - players
      - stage
      - tied
    NextEvening:
      type: object
      properties:
        id:
          type: string
          format: uuid
        starts_at:
          type: string
          format: date-time
        venue:
          type: string
        host:
          type: string
          format: uuid
          nullable: true
        deadline:
          type: string
          format: date-time
        coming:
          type: boolean
          nullable: true
      required:
      - coming
      - deadline
      - host
      - id
      - starts_at
      - venue
    Note:
      type: object
      properties:
        label:
          type: string
        text:
          type: string
      required:
      - label
      - text
    Notice:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          enum:
          - coming_evening
          - evening_result
          - overdue_debt
          - record_broken
          - your_turn
          - trial
          type: string
          description: |-
            * `coming_evening` - The coming evening
            * `evening_result` - The evening's result, with my bill
            * `overdue_debt` - A debt of mine is overdue
            * `record_broken` - A record is broken
            * `your_turn` - It is my turn at an online table
            * `trial` - A trial notice
          x-spec-enum-id: fb93565b8b5a9c91
          readOnly: true
        channel:
          enum:
          - push
          - mail
          type: string
          description: |-
            * `push` - Push
            * `mail` - Mail
          x-spec-enum-id: d81fb57fecd062ab
          readOnly: true
        state:
          enum:
          - waiting
          - sending
          - sent
          - failed
          - dropped
          type: string
          description: |-
            * `waiting` - waiting
            * `sending` - being sent
            * `sent` - sent
            * `failed` - failed
            * `dropped` - no longer needed
          x-spec-enum-id: 0741e258630b2f6e
          readOnly: true
          title: Status
        tries:
          type: integer
          readOnly: true
        failure:
          type: string
          readOnly: true
          title: Last failure
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
      required:
      - channel
      - created_at
      - failure
      - id
      - kind
      - state
      - tries
    NoticeChoices:
      type: object
      properties:
        push:
          type: array
          items:
            enum:
            - coming_evening
            - evening_result
            - overdue_debt
            - record_broken
            - your_turn
            type: string
            description: |-
              * `coming_evening` - coming_evening
              * `evening_result` - evening_result
              * `overdue_debt` - overdue_debt
              * `record_broken` - record_broken
              * `your_turn` - your_turn
            x-spec-enum-id: ae24c0b09c7c4a80
          description: The kinds that go to your subscribed browsers.
          maxItems: 5
        mail:
          type: array
          items:
            enum:
            - coming_evening
            - evening_result
            - overdue_debt
            - record_broken
            - your_turn
            type: string
            description: |-
              * `coming_evening` - coming_evening
              * `evening_result` - evening_result
              * `overdue_debt` - overdue_debt
              * `record_broken` - record_broken
              * `your_turn` - your_turn
            x-spec-enum-id: ae24c0b09c7c4a80
          description: The kinds that go to your confirmed address.
          maxItems: 5
        language:
          enum:
          - en
          - de
          type: string
          description: |-
            * `en` - en
            * `de` - de
          x-spec-enum-id: fe98ee970a2fed33
        can_get_mail:
          type: boolean
          readOnly: true
        subscribed:
          type: boolean
          readOnly: true
          description: Whether this session or token has a push subscription.
        push_key:
          type: string
          readOnly: true
          description: The `applicationServerKey`.
      required:
      - can_get_mail
      - language
      - mail
      - push
      - push_key
      - subscribed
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
    OddsChoice:
      type: object
      properties:
        keep:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          nullable: true
          description: Null is standing.
        risk:
          type: number
          format: double
      required:
      - keep
      - risk
    OfferedPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    OpenedInvitation:
      type: object
      properties:
        club_name:
          type: string
        asks_who:
          type: boolean
        players:
          type: array
          items:
            $ref: '#/components/schemas/OfferedPlayer'
          description: Empty unless it `asks_who`.
      required:
      - asks_who
      - club_name
      - players
    OpeningBalance:
      type: object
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
      - date
      - debtor
      - id
      - method
      - note
      - reversed_by
      - unit
    OpeningBalanceRequest:
      type: object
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
    Overview:
      type: object
      properties:
        next_evening:
          allOf:
          - $ref: '#/components/schemas/NextEvening'
          nullable: true
        up_to_date:
          type: boolean
        player:
          type: string
          format: uuid
          nullable: true
        running_games:
          type: array
          items:
            type: string
            format: uuid
        games_tonight:
          type: integer
        tab:
          allOf:
          - $ref: '#/components/schemas/Tab'
          nullable: true
        season:
          $ref: '#/components/schemas/SeasonOverview'
        last_evening:
          allOf:
          - $ref: '#/components/schemas/LastEvening'
          nullable: true
      required:
      - games_tonight
      - last_evening
      - next_evening
      - player
      - running_games
      - season
      - tab
      - up_to_date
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
    OwnRate:
      type: object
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
        amount:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: Monthly dues
        starts_on:
          type: string
          format: date
          title: From
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
        withdrawn_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - amount
      - club
      - ends_on
      - id
      - player
      - starts_on
      - withdrawn_at
    OwnRateRequest:
      type: object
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
        amount:
          type: integer
          maximum: 2147483647
          minimum: 0
          title: Monthly dues
        starts_on:
          type: string
          format: date
          title: From
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
      required:
      - amount
      - club
      - player
      - starts_on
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
    PaginatedBankLineList:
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
            $ref: '#/components/schemas/BankLine'
    PaginatedBoxCountList:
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
            $ref: '#/components/schemas/BoxCount'
    PaginatedBuyInList:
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
            $ref: '#/components/schemas/BuyIn'
    PaginatedCalendarRuleList:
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
            $ref: '#/components/schemas/CalendarRule'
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
    PaginatedEntrantList:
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
            $ref: '#/components/schemas/Entrant'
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
    PaginatedForgivingList:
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
            $ref: '#/components/schemas/Forgiving'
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
    PaginatedLeaversShareList:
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
            $ref: '#/components/schemas/LeaversShare'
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
    PaginatedLevyList:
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
            $ref: '#/components/schemas/Levy'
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
    PaginatedNoticeList:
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
            $ref: '#/components/schemas/Notice'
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
    PaginatedOwnRateList:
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
            $ref: '#/components/schemas/OwnRate'
    PaginatedPayPalLinkList:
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
            $ref: '#/components/schemas/PayPalLink'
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
    PaginatedPlannedEveningList:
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
            $ref: '#/components/schemas/PlannedEvening'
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
    PaginatedReceiptList:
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
            $ref: '#/components/schemas/Receipt'
    PaginatedReminderList:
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
            $ref: '#/components/schemas/Reminder'
    PaginatedReportedPaymentList:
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
            $ref: '#/components/schemas/ReportedPayment'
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
    PaginatedSeriesList:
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
            $ref: '#/components/schemas/Series'
    PaginatedSplitList:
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
            $ref: '#/components/schemas/Split'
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
    PaginatedTournamentList:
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
            $ref: '#/components/schemas/Tournament'
    PaginatedTournamentSessionList:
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
            $ref: '#/components/schemas/TournamentSession'
    PaginatedTournamentTableList:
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
            $ref: '#/components/schemas/TournamentTable'
    PaginatedTournamentTemplateList:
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
            $ref: '#/components/schemas/TournamentTemplate'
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
    PaginatedWaitingPhoneList:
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
            $ref: '#/components/schemas/WaitingPhone'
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
    PastedEntry:
      type: object
      properties:
        line:
          type: integer
        name:
          type: string
        team:
          type: string
      required:
      - line
      - name
      - team
    PastedListRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: 'A line each: a name, and after `;` or a tab the team.'
        mapping:
          type: object
          properties:
            columns:
              type: object
              additionalProperties:
                type: string
                enum:
                - name
                - family_name
                - team
                - ignore
            rows:
              type: object
              additionalProperties:
                type: string
                enum:
                - one
                - several
                - ignore
            names:
              type: object
              additionalProperties:
                type: string
          description: Answers, struck lines, mended names.
      required:
      - text
    PatchedBankAccountRequest:
      type: object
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
    PatchedCalendarRuleRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        weekday:
          enum:
          - monday
          - tuesday
          - wednesday
          - thursday
          - friday
          - saturday
          - sunday
          type: string
          description: |-
            * `monday` - Monday
            * `tuesday` - Tuesday
            * `wednesday` - Wednesday
            * `thursday` - Thursday
            * `friday` - Friday
            * `saturday` - Saturday
            * `sunday` - Sunday
          x-spec-enum-id: 04a572358936ca1a
          title: Day of the week
        rhythm:
          enum:
          - weekly
          - every_2_weeks
          - every_3_weeks
          - every_4_weeks
          - first_of_month
          - second_of_month
          - third_of_month
          - fourth_of_month
          - last_of_month
          type: string
          description: |-
            * `weekly` - Every week
            * `every_2_weeks` - Every second week
            * `every_3_weeks` - Every third week
            * `every_4_weeks` - Every fourth week
            * `first_of_month` - The first such day of each month
            * `second_of_month` - The second such day of each month
            * `third_of_month` - The third such day of each month
            * `fourth_of_month` - The fourth such day of each month
            * `last_of_month` - The last such day of each month
          x-spec-enum-id: 2abf63d93498a14e
          title: How often
        starts_on:
          type: string
          format: date
          title: From
          description: The first evening is the first day from then on that fits.
        ends_on:
          type: string
          format: date
          nullable: true
          title: Until
        time:
          type: string
          pattern: ^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$
          description: In the club's time zone, such as 19:30.
        venue:
          type: string
          maxLength: 60
        hosts:
          type: array
          items:
            type: string
            format: uuid
          description: They take turns. After a change, the first has the next evening.
          maxItems: 100
    PatchedClubRequest:
      type: object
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
        calendar:
          type: boolean
          description: Plan evenings, and ask who is coming.
        paper:
          type: boolean
          title: Paper sheet
          description: Print a score sheet, and type it in later.
        notices:
          type: boolean
          description: Members may ask for push messages and mail.
        online:
          type: boolean
          title: Play online
          description: Members may play from their own phones, with dice that the
            site rolls.
        shares_money:
          type: boolean
          title: Show money when sharing
          description: Shared pictures, texts for the group chat and the TV show who
            owes what.
        odds:
          enum:
          - 'off'
          - after_game
          - live
          type: string
          x-spec-enum-id: 42f81ff316b7bf9a
          description: |-
            Chances and luck, in games that record every roll.

            * `off` - Never
            * `after_game` - After the game
            * `live` - Live at the table
    PatchedEntrantRequest:
      type: object
      description: Give a `name`, or a `player` of the club.
      properties:
        id:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
        team:
          type: string
          maxLength: 60
        checked_in:
          type: boolean
        withdrawn:
          type: boolean
          title: Has withdrawn
        paid:
          type: boolean
          title: Has paid
        left_after:
          type: integer
          minimum: 0
          writeOnly: true
          description: 'With a withdrawal: how many of the table''s games they play
            or played. Required while their table plays.'
    PatchedEveningRequest:
      type: object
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
        note:
          type: string
          maxLength: 200
    PatchedExcuseDeadlineRequest:
      type: object
      properties:
        hours:
          type: integer
          maximum: 336
          minimum: 0
          title: Hours before the evening
          description: Whoever says no until then is excused.
    PatchedFineTypeRequest:
      type: object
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
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        role:
          enum:
          - screen
          - member
          - scorekeeper
          - treasurer
          - owner
          type: string
          description: |-
            * `screen` - Screen
            * `member` - Member
            * `scorekeeper` - Scorekeeper
            * `treasurer` - Treasurer
            * `owner` - Owner
          x-spec-enum-id: 2de991cfe9594f06
        player:
          type: string
          format: uuid
          nullable: true
    PatchedNoticeChoicesRequest:
      type: object
      properties:
        push:
          type: array
          items:
            enum:
            - coming_evening
            - evening_result
            - overdue_debt
            - record_broken
            - your_turn
            type: string
            description: |-
              * `coming_evening` - coming_evening
              * `evening_result` - evening_result
              * `overdue_debt` - overdue_debt
              * `record_broken` - record_broken
              * `your_turn` - your_turn
            x-spec-enum-id: ae24c0b09c7c4a80
          description: The kinds that go to your subscribed browsers.
          maxItems: 5
        mail:
          type: array
          items:
            enum:
            - coming_evening
            - evening_result
            - overdue_debt
            - record_broken
            - your_turn
            type: string
            description: |-
              * `coming_evening` - coming_evening
              * `evening_result` - evening_result
              * `overdue_debt` - overdue_debt
              * `record_broken` - record_broken
              * `your_turn` - your_turn
            x-spec-enum-id: ae24c0b09c7c4a80
          description: The kinds that go to your confirmed address.
          maxItems: 5
        language:
          enum:
          - en
          - de
          type: string
          description: |-
            * `en` - en
            * `de` - de
          x-spec-enum-id: fe98ee970a2fed33
    PatchedPayPalLinkRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        handle:
          type: string
          minLength: 1
          title: PayPal.me name
          maxLength: 100
    PatchedPeriodRequest:
      type: object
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
    PatchedPlannedEveningRequest:
      type: object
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
        time:
          type: string
          pattern: ^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$
          description: In the club's time zone, such as 19:30.
        venue:
          type: string
          maxLength: 60
        host:
          type: string
          format: uuid
          nullable: true
        called_off:
          type: boolean
    PatchedPlayerRequest:
      type: object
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
    PatchedSeriesRequest:
      type: object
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
        best:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
          title: Best tournaments that count
          description: Leave it empty to count every tournament.
        places:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          description: 'Points by rank. Without any: 1, and 1 more for everyone ranked
            lower.'
          maxItems: 1000
    PatchedTournamentRequest:
      type: object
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
        date:
          type: string
          format: date
        stages:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStageRequest'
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
        counts_for_club:
          type: boolean
          title: Counts for the club
          description: Its games go into the club's standings and books, and entrants
            become guests.
        series:
          type: string
          format: uuid
          nullable: true
          title: Tournament series
        most_entrants:
          type: integer
          maximum: 1000
          minimum: 2
          nullable: true
          title: Limit on places
          description: Nobody can enter once so many have. A withdrawal frees a place.
    PatchedUnitRequest:
      type: object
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
    PauseEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - pause
          default: pause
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
    PauseReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - pause
          default: pause
        player:
          type: string
          format: uuid
      additionalProperties: false
      required:
      - type
      - player
    PayPalLink:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        handle:
          type: string
          title: PayPal.me name
          maxLength: 100
      required:
      - club
      - handle
      - id
    PayPalLinkRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        club:
          type: string
          format: uuid
        handle:
          type: string
          minLength: 1
          title: PayPal.me name
          maxLength: 100
      required:
      - club
      - handle
    Payment:
      type: object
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
      - date
      - debtor
      - id
      - method
      - note
      - reversed_by
      - unit
    PaymentRequest:
      type: object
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
    PenaltyEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - penalty
          default: penalty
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
    PenaltyReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - penalty
          default: penalty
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
    Period:
      type: object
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
      - ends_on
      - id
      - player
      - starts_on
    PeriodRequest:
      type: object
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
    PlannedEvening:
      type: object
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
        time:
          type: string
          pattern: ^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$
          description: In the club's time zone, such as 19:30.
        venue:
          type: string
          maxLength: 60
        host:
          type: string
          format: uuid
          nullable: true
        called_off:
          type: boolean
        starts_at:
          type: string
          format: date-time
          readOnly: true
        deadline:
          type: string
          format: date-time
          readOnly: true
          description: A no until then excuses.
        rule:
          type: string
          format: uuid
          readOnly: true
          nullable: true
          title: Calendar rule
        rule_date:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The date that the rule gave it.
        version:
          type: integer
          readOnly: true
        answers:
          type: array
          items:
            $ref: '#/components/schemas/CalendarAnswer'
          readOnly: true
        outdated_answers:
          type: array
          items:
            $ref: '#/components/schemas/CalendarAnswer'
          readOnly: true
          description: Given for another date. These players are excused until they
            answer again.
        host_declined:
          type: boolean
          readOnly: true
          description: Another host is needed.
      required:
      - answers
      - called_off
      - club
      - date
      - deadline
      - host
      - host_declined
      - id
      - outdated_answers
      - rule
      - rule_date
      - starts_at
      - time
      - venue
      - version
    PlannedEveningRequest:
      type: object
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
        time:
          type: string
          pattern: ^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$
          description: In the club's time zone, such as 19:30.
        venue:
          type: string
          maxLength: 60
        host:
          type: string
          format: uuid
          nullable: true
        called_off:
          type: boolean
      required:
      - club
      - date
      - time
    Player:
      type: object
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
      - active
      - anonymised_at
      - club
      - guest
      - guest_until
      - id
      - merged_into
      - name
      - nicknames
    PlayerEffect:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        points:
          type: number
          format: double
        owes:
          type: object
          additionalProperties:
            type: integer
      required:
      - name
      - owes
      - player
      - points
    PlayerLuck:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        games:
          type: integer
        games_lost:
          type: integer
        start:
          type: number
          format: double
        luck:
          type: number
          format: double
        own_choices:
          type: number
          format: double
        others_choices:
          type: number
          format: double
        choices:
          type: integer
        mistakes:
          type: integer
        verdict:
          enum:
          - lucky
          - usual
          - unlucky
          - null
          type: string
          description: |-
            * `lucky` - lucky
            * `usual` - usual
            * `unlucky` - unlucky
          x-spec-enum-id: 15a3e686fef8c674
          nullable: true
      required:
      - choices
      - games
      - games_lost
      - luck
      - mistakes
      - name
      - others_choices
      - own_choices
      - player
      - start
      - verdict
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
          description: In the file.
        lost:
          type: integer
        games_before:
          type: integer
          description: In the club.
        lost_before:
          type: integer
        games_after:
          type: integer
        lost_after:
          type: integer
      required:
      - games
      - games_after
      - games_before
      - lost
      - lost_after
      - lost_before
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
    PlayerSum:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        value:
          type: integer
      required:
      - name
      - player
      - value
    PodiumStep:
      type: object
      properties:
        rank:
          type: integer
        names:
          type: array
          items:
            type: string
        points:
          type: string
      required:
      - names
      - points
      - rank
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
          - preset
          - mats
          - mats_by_players
          - one_throw_only
          - sixes
          - sixes_when
          - schock2_below_general
          - special_hands
          - tie_break
          - schock_aus_tie
          - format
          - keep
          - kept_may_return
          - opening
          - one_throw_rounds
          - throw_limit
          - next_leader
          - final_leader
          - phase_two
          - phase_two_leader
          - schock_aus_mats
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
      - hand
      - payers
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
    Prize:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        schock_aus:
          type: integer
      required:
      - name
      - player
      - schock_aus
    Proposal:
      type: object
      properties:
        action:
          enum:
          - payment
          - link
          - reversal
          - expense
          - income
          - transfer
          - ignore
          type: string
          description: |-
            * `payment` - PAYMENT
            * `link` - LINK
            * `reversal` - REVERSAL
            * `expense` - EXPENSE
            * `income` - INCOME
            * `transfer` - TRANSFER
            * `ignore` - IGNORE
          x-spec-enum-id: 806e4aad6d73e443
        reason:
          type: string
        player:
          type: string
          format: uuid
          nullable: true
        voucher:
          type: string
          format: uuid
          nullable: true
        certain:
          type: boolean
        category:
          enum:
          - food
          - trips
          - gifts
          - gear
          - fees
          - other
          - null
          type: string
          description: |-
            * `food` - FOOD
            * `trips` - TRIPS
            * `gifts` - GIFTS
            * `gear` - GEAR
            * `fees` - FEES
            * `other` - OTHER
          x-spec-enum-id: b85d8340c3642641
          nullable: true
        returns:
          type: string
          format: uuid
          nullable: true
      required:
      - action
      - category
      - certain
      - player
      - reason
      - returns
      - voucher
    ProposedSeat:
      type: object
      properties:
        player:
          type: string
          format: uuid
          nullable: true
          description: Null for a guest who is new.
        name:
          type: string
      required:
      - name
      - player
    ProposedSeats:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ProposedSeat'
      required:
      - results
    PublicLink:
      type: object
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
      - id
      - note
      - revoked_at
      - url
    PublicLinkRequest:
      type: object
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
    PushKeysRequest:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          maxLength: 100
        auth:
          type: string
          minLength: 1
          maxLength: 30
      required:
      - auth
      - p256dh
    PushSubscriptionRequest:
      type: object
      description: A subscription, as a browser's `PushSubscription.toJSON()` gives
        it.
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/PushKeysRequest'
        expirationTime:
          type: number
          format: double
          nullable: true
          description: Ignored.
      required:
      - endpoint
      - keys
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
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Subject'
          description: If there are any, answer for each, under its `key` below `path`.
        choices:
          type: array
          items:
            type: string
          description: Empty if it asks for names, a year or a date.
        samples:
          type: array
          items:
            type: string
          description: Cells of the file.
      required:
      - choices
      - code
      - detail
      - line
      - path
      - samples
      - sheet
      - subjects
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
    Receipt:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        club:
          type: string
          format: uuid
        voucher:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
      required:
      - club
      - created_at
      - id
      - voucher
    ReceiptRequest:
      type: object
      properties:
        club:
          type: string
          format: uuid
        voucher:
          type: string
          format: uuid
        file:
          type: string
          format: binary
          writeOnly: true
          description: JPEG, PNG or PDF, at most 8 MB.
      required:
      - club
      - file
      - voucher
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
        'on':
          type: string
          format: date
          nullable: true
        unit:
          type: string
          nullable: true
      required:
      - games
      - holders
      - key
      - label
      - 'on'
      - unit
      - value
    RecordBook:
      type: object
      properties:
        up_to_date:
          type: boolean
        records:
          type: array
          items:
            $ref: '#/components/schemas/Record'
        counted:
          type: array
          items:
            $ref: '#/components/schemas/Spread'
        cost:
          allOf:
          - $ref: '#/components/schemas/Spread'
          nullable: true
        milestones:
          type: array
          items:
            $ref: '#/components/schemas/Milestone'
      required:
      - cost
      - counted
      - milestones
      - records
      - up_to_date
    RecoveryRequest:
      type: object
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
      - count
      - detail
      - line
      - lines
      - sheet
    Reminder:
      type: object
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
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
      required:
      - club
      - created_at
      - id
      - player
    ReminderRequest:
      type: object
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
      required:
      - club
      - player
    ReportedPayment:
      type: object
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
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
        date:
          type: string
          format: date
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
        is_waiting:
          type: boolean
          readOnly: true
        payment:
          type: string
          format: uuid
          readOnly: true
          nullable: true
        withdrawn_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - amount
      - club
      - date
      - id
      - is_waiting
      - method
      - payment
      - player
      - withdrawn_at
    ReportedPaymentRequest:
      type: object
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
        amount:
          type: integer
          maximum: 2147483647
          minimum: -2147483648
        date:
          type: string
          format: date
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
      - player
    Result:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: string
          format: uuid
        team:
          type: string
        stage:
          type: integer
        session:
          type: integer
        points:
          type: number
          format: double
          nullable: true
        lives:
          type: integer
          nullable: true
        games:
          type: integer
        schock_aus:
          type: integer
        withdrawn:
          type: boolean
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageResult'
        name:
          type: string
      required:
      - games
      - lives
      - name
      - player
      - points
      - rank
      - schock_aus
      - session
      - stage
      - stages
      - team
      - withdrawn
    ResultEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
          default: result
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - loser
    ResultReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
          default: result
        loser:
          type: string
          format: uuid
      additionalProperties: false
      required:
      - type
      - loser
    ResumeEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - resume
          default: resume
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
    ResumeReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - resume
          default: resume
        player:
          type: string
          format: uuid
      additionalProperties: false
      required:
      - type
      - player
    Reversal:
      type: object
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
          - box_count
          - levy
          - split
          - forgiven
          - buy_in
          - leavers_share
          type: string
          description: |-
            * `payment` - Payment
            * `round` - Bought the round
            * `conversion` - Conversion to money
            * `opening` - Opening balance
            * `expense` - Expense
            * `income` - Income
            * `transfer` - Transfer between box and bank
            * `box_count` - Cash box counted
            * `levy` - Levy
            * `split` - Split bill
            * `forgiven` - Debt forgiven
            * `buy_in` - Buy-in
            * `leavers_share` - Leaver's share
          x-spec-enum-id: afa0998c09cd005a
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
      - date
      - id
      - kind
      - note
      - unit
      - voucher
    ReversalRequest:
      type: object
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
    ReviewPlayer:
      type: object
      properties:
        start:
          type: number
          format: double
        luck:
          type: number
          format: double
        own_choices:
          type: number
          format: double
        others_choices:
          type: number
          format: double
      required:
      - luck
      - others_choices
      - own_choices
      - start
    ReviewStep:
      type: object
      properties:
        entry:
          type: string
          format: uuid
        game:
          type: object
          additionalProperties:
            type: number
            format: double
          description: By player id, the chance of losing the game after this entry.
        cost:
          type: number
          format: double
          description: The risk of its choices less that of the best ones.
      required:
      - cost
      - entry
      - game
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
    RollEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
          default: roll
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
      - dice
    RollOffEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll_off
          default: roll_off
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
    RollOffReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll_off
          default: roll_off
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
    RollReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
          default: roll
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
    RoundBought:
      type: object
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
          maxItems: 500
      required:
      - carried_to
      - club
      - date
      - debtor
      - id
      - note
      - players
      - reversed_by
    RoundBoughtRequest:
      type: object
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
          maxItems: 500
      required:
      - club
      - debtor
      - players
    RoundEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - round
          default: round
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - loser
      - mats
    RoundReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - round
          default: round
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
    RulingEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - ruling
          default: ruling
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - loser
      - mats
    RulingReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - ruling
          default: ruling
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
    RunningTab:
      type: object
      properties:
        unit:
          type: string
        with_kitty:
          type: boolean
        opening:
          type: integer
        closing:
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/TabLine'
      required:
      - closing
      - lines
      - opening
      - unit
      - with_kitty
    Season:
      type: object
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
          - best
          - per
          - tie_breaks
          - evening_places
          - evening_rest
          - shared_ranks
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
      - best_evenings
      - closed_at
      - club
      - ends_on
      - formula
      - id
      - min_games
      - name
      - rank_guests
      - scoring
      - starts_on
      - weights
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
      properties:
        note:
          type: string
          default: ''
          maxLength: 200
    SeasonOverview:
      type: object
      properties:
        id:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
          nullable: true
        is_over:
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
        leaders:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        own:
          allOf:
          - $ref: '#/components/schemas/Standing'
          nullable: true
      required:
      - id
      - is_over
      - leaders
      - name
      - own
      - scoring
    SeasonRequest:
      type: object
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
    SeatRequest:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    Series:
      type: object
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
        best:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
          title: Best tournaments that count
          description: Leave it empty to count every tournament.
        places:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          description: 'Points by rank. Without any: 1, and 1 more for everyone ranked
            lower.'
          maxItems: 1000
      required:
      - best
      - club
      - id
      - name
      - places
    SeriesNamesakes:
      type: object
      properties:
        namesakes:
          type: array
          items:
            $ref: '#/components/schemas/Namesakes'
      required:
      - namesakes
    SeriesPart:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        rank:
          type: integer
        points:
          type: integer
        counted:
          type: boolean
      required:
      - counted
      - player
      - points
      - rank
      - tournament
    SeriesPeopleRequest:
      type: object
      properties:
        people:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
            maxItems: 50
            minItems: 1
          description: Each list of entrants is one person, and nobody else is that
            person.
          maxItems: 1000
      required:
      - people
    SeriesRequest:
      type: object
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
        best:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
          title: Best tournaments that count
          description: Leave it empty to count every tournament.
        places:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          description: 'Points by rank. Without any: 1, and 1 more for everyone ranked
            lower.'
          maxItems: 1000
      required:
      - club
      - name
    SeriesResult:
      type: object
      properties:
        rank:
          type: integer
        name:
          type: string
        points:
          type: integer
        parts:
          type: array
          items:
            $ref: '#/components/schemas/SeriesPart'
      required:
      - name
      - parts
      - points
      - rank
    SeriesStandings:
      type: object
      properties:
        up_to_date:
          type: boolean
        tournaments:
          type: array
          items:
            type: string
            format: uuid
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeriesResult'
      required:
      - results
      - tournaments
      - up_to_date
    SeriesTournaments:
      type: object
      properties:
        tournaments:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 50
      required:
      - tournaments
    SeriesTournamentsRequest:
      type: object
      properties:
        tournaments:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 50
      required:
      - tournaments
    SharedText:
      type: object
      properties:
        up_to_date:
          type: boolean
        text:
          type: string
      required:
      - text
      - up_to_date
    Sheet:
      type: object
      properties:
        date:
          type: string
          format: date
        version:
          type: string
        evening:
          type: string
          format: uuid
          nullable: true
        host:
          type: string
          format: uuid
          nullable: true
        columns:
          $ref: '#/components/schemas/SheetColumns'
        games:
          type: array
          items:
            $ref: '#/components/schemas/SheetGame'
        fines:
          type: array
          items:
            $ref: '#/components/schemas/SheetFine'
      required:
      - columns
      - date
      - evening
      - fines
      - games
      - host
      - version
    SheetColumns:
      type: object
      properties:
        format:
          enum:
          - halves_and_final
          - single
          - first_to_lose_two
          - one_round
          type: string
          description: |-
            * `halves_and_final` - halves_and_final
            * `single` - single
            * `first_to_lose_two` - first_to_lose_two
            * `one_round` - one_round
          x-spec-enum-id: 7242eadec15d950d
        halves:
          type: boolean
        order:
          type: boolean
          description: Of getting out.
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/SheetTallyColumn'
        host:
          type: boolean
        left_out:
          type: array
          items:
            type: string
          description: What counts although no sheet can hold it.
      required:
      - format
      - halves
      - host
      - left_out
      - order
      - tallies
    SheetFine:
      type: object
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        fine_type:
          type: string
          format: uuid
        quantity:
          type: integer
          nullable: true
        amount:
          type: integer
          nullable: true
          description: Only for a fine whose amount is free.
        withdrawn:
          type: boolean
          default: false
          description: Withdraws a stored fine.
      required:
      - amount
      - fine_type
      - id
      - player
      - quantity
      - withdrawn
    SheetFineRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        fine_type:
          type: string
          format: uuid
        quantity:
          type: integer
          nullable: true
        amount:
          type: integer
          nullable: true
          description: Only for a fine whose amount is free.
        withdrawn:
          type: boolean
          default: false
          description: Withdraws a stored fine.
      required:
      - fine_type
      - id
      - player
    SheetGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: A stored game's id corrects it. A new one adds a game.
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        loser:
          type: string
          format: uuid
          nullable: true
          description: Null only while a stored game is running.
        halves:
          type: array
          items:
            $ref: '#/components/schemas/SheetHalf'
          description: Without the final, which the game's loser lost.
          maxItems: 21
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/SheetTally'
          maxItems: 50
        void:
          type: boolean
          default: false
          description: Voids a stored game.
        number:
          type: integer
          readOnly: true
        editable:
          enum:
          - all
          - loser
          - nothing
          type: string
          x-spec-enum-id: 7a205bc2dd1d6027
          readOnly: true
          description: |-
            Less than `all` for a game that holds more than a row can say.

            * `all` - all
            * `loser` - loser
            * `nothing` - nothing
        format:
          enum:
          - halves_and_final
          - single
          - first_to_lose_two
          - one_round
          type: string
          description: |-
            * `halves_and_final` - halves_and_final
            * `single` - single
            * `first_to_lose_two` - first_to_lose_two
            * `one_round` - one_round
          x-spec-enum-id: 7242eadec15d950d
          readOnly: true
      required:
      - editable
      - format
      - halves
      - id
      - loser
      - number
      - players
      - tallies
      - void
    SheetGameRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: A stored game's id corrects it. A new one adds a game.
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        loser:
          type: string
          format: uuid
          nullable: true
          description: Null only while a stored game is running.
        halves:
          type: array
          items:
            $ref: '#/components/schemas/SheetHalfRequest'
          description: Without the final, which the game's loser lost.
          maxItems: 21
        tallies:
          type: array
          items:
            $ref: '#/components/schemas/SheetTallyRequest'
          maxItems: 50
        void:
          type: boolean
          default: false
          description: Voids a stored game.
        before:
          type: string
          format: uuid
          writeOnly: true
          description: 'For a new game, the stored one that was played next. Default:
            it comes last.'
      required:
      - id
      - loser
      - players
    SheetGuestRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - id
      - name
    SheetHalf:
      type: object
      properties:
        loser:
          type: string
          format: uuid
        out:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
            maxItems: 20
            minItems: 1
          description: The order in which all but the loser got out, or empty.
          maxItems: 20
      required:
      - loser
      - out
    SheetHalfRequest:
      type: object
      properties:
        loser:
          type: string
          format: uuid
        out:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
            maxItems: 20
            minItems: 1
          description: The order in which all but the loser got out, or empty.
          maxItems: 20
      required:
      - loser
    SheetTally:
      type: object
      properties:
        player:
          type: string
          format: uuid
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 3
          minItems: 3
        throws:
          type: integer
          maximum: 4
          minimum: 1
          nullable: true
        final:
          type: boolean
          default: false
          description: Thrown in the final.
      required:
      - dice
      - final
      - player
      - throws
    SheetTallyColumn:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 3
          minItems: 3
        throws:
          type: integer
          nullable: true
        final:
          type: boolean
        label:
          type: string
      required:
      - dice
      - final
      - label
      - throws
    SheetTallyRequest:
      type: object
      properties:
        player:
          type: string
          format: uuid
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 3
          minItems: 3
        throws:
          type: integer
          maximum: 4
          minimum: 1
          nullable: true
        final:
          type: boolean
          default: false
          description: Thrown in the final.
      required:
      - dice
      - player
    Split:
      type: object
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
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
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
      - creditor
      - date
      - id
      - method
      - note
      - players
      - reversed_by
    SplitRequest:
      type: object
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
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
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
      - players
    Spread:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        total:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerSum'
      required:
      - key
      - label
      - players
      - total
    StageForecast:
      type: object
      properties:
        stage:
          type: integer
        players:
          type: integer
        tables:
          type: integer
        sessions:
          type: integer
        minutes:
          type: integer
      required:
      - minutes
      - players
      - sessions
      - stage
      - tables
    StageResult:
      type: object
      properties:
        stage:
          type: integer
        rank:
          type: integer
        points:
          type: number
          format: double
          nullable: true
        sessions:
          type: array
          items:
            type: number
            format: double
        tie_breaks:
          type: array
          items:
            type: number
            format: double
        missed_games:
          type: integer
      required:
      - missed_games
      - points
      - rank
      - sessions
      - stage
      - tie_breaks
    StandEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
          default: stand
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
    StandReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
          default: stand
        player:
          type: string
          format: uuid
      additionalProperties: false
      required:
      - type
      - player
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
    StarterFine:
      type: object
      properties:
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
      required:
      - amount
      - kind
      - name
      - per
      - to
      - unit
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
    Subject:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        samples:
          type: array
          items:
            type: string
      required:
      - key
      - label
      - samples
    SuddenDeathEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - sudden_death
          default: sudden_death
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - by
    SuddenDeathReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - sudden_death
          default: sudden_death
        by:
          type: string
          enum:
          - round
          - half
      additionalProperties: false
      required:
      - type
      - by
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
    SwapRequest:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 2
          minItems: 2
      required:
      - players
    Tab:
      type: object
      properties:
        kitty:
          type: integer
        overdue:
          type: integer
        owes:
          type: object
          additionalProperties:
            type: integer
        is_owed:
          type: object
          additionalProperties:
            type: integer
      required:
      - is_owed
      - kitty
      - overdue
      - owes
    TabLine:
      type: object
      properties:
        date:
          type: string
          format: date
        text:
          type: string
        is_evening:
          type: boolean
        amount:
          type: integer
        balance:
          type: integer
        charges:
          type: array
          items:
            $ref: '#/components/schemas/StatementLine'
      required:
      - amount
      - balance
      - charges
      - date
      - is_evening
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
    TableCard:
      type: object
      properties:
        url:
          type: string
          description: It lets one phone keep score for this table.
        taken:
          type: boolean
          description: A phone does.
      required:
      - taken
      - url
    TableGameRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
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
    TableResultsRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: With it, the request may be sent again.
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameFromPaperRequest'
          maxItems: 200
          minItems: 1
        replace:
          type: boolean
          default: false
          description: Voids the table's games first.
        after:
          type: integer
          minimum: 0
          description: 'How many `games` the table had. If it has others now: 409
            `stale_version`.'
      required:
      - games
    Tabs:
      type: object
      description: There is a tab for each unit, with the kitty and among players.
        Positive is owed.
      properties:
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        up_to_date:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/RunningTab'
      required:
      - next
      - previous
      - results
      - up_to_date
    TallyEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - tally
          default: tally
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - player
      - dice
    TallyReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - tally
          default: tally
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
    Tariff:
      type: object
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
      - absence
      - absence_fee
      - absence_unit
      - club
      - due_days
      - dues_from
      - excused_fee
      - excused_percent
      - guest_cap
      - guest_fee
      - host_share
      - id
      - monthly_dues
      - pot_won_by
      - prices
      - replaced
      - starts_on
      - withdrawn_at
    TariffPreview:
      type: object
      description: |-
        The last evening with debts, `before` as it was charged and `after` under this tariff.

        `dues` are each member's cents with this tariff, up to and including the month `dues_until`.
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
        dues_until:
          type: string
          format: date
        dues:
          type: array
          items:
            $ref: '#/components/schemas/MemberDues'
      required:
      - date
      - dues
      - dues_until
      - lines
      - players
    TariffRequest:
      type: object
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
    TeamResult:
      type: object
      properties:
        rank:
          type: integer
        name:
          type: string
        points:
          type: number
          format: double
        players:
          type: array
          items:
            type: string
            format: uuid
        empty_places:
          type: integer
      required:
      - empty_places
      - name
      - players
      - points
      - rank
    ThrowRequest:
      type: object
      properties:
        player:
          type: string
          format: uuid
        id:
          type: string
          format: uuid
        kept:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 2
        throw:
          type: integer
          maximum: 4
          minimum: 1
          description: Which throw of the turn this is. Any other is refused.
        throws:
          type: integer
          maximum: 4
          minimum: 1
          description: 'For a real seat, instead of `kept`: how often it threw.'
      required:
      - player
    Title:
      type: object
      properties:
        season:
          type: string
          format: uuid
        season_name:
          type: string
        players:
          type: array
          items:
            type: string
            format: uuid
        names:
          type: array
          items:
            type: string
      required:
      - names
      - players
      - season
      - season_name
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
    Tournament:
      type: object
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
        date:
          type: string
          format: date
        stages:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStage'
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
        counts_for_club:
          type: boolean
          title: Counts for the club
          description: Its games go into the club's standings and books, and entrants
            become guests.
        series:
          type: string
          format: uuid
          nullable: true
          title: Tournament series
        most_entrants:
          type: integer
          maximum: 1000
          minimum: 2
          nullable: true
          title: Limit on places
          description: Nobody can enter once so many have. A withdrawal frees a place.
        announcement:
          type: string
          readOnly: true
      required:
      - announcement
      - club
      - counts_for_club
      - date
      - house_rules
      - id
      - most_entrants
      - name
      - series
      - stages
    TournamentForecast:
      type: object
      properties:
        tables:
          type: integer
        sessions:
          type: integer
        minutes:
          type: integer
        hours:
          type: number
          format: double
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageForecast'
        warnings:
          type: array
          items:
            type: string
      required:
      - hours
      - minutes
      - sessions
      - stages
      - tables
      - warnings
    TournamentLinks:
      type: object
      properties:
        entry:
          type: string
          nullable: true
          description: Where people enter themselves.
        public:
          type: string
          nullable: true
          description: Seats, clock and standings.
      required:
      - entry
      - public
    TournamentPlanRequest:
      type: object
      properties:
        stages:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStageRequest'
        entrants:
          type: integer
          maximum: 1000
          minimum: 2
      required:
      - entrants
      - stages
    TournamentRequest:
      type: object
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
        date:
          type: string
          format: date
        stages:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStageRequest'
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
        counts_for_club:
          type: boolean
          title: Counts for the club
          description: Its games go into the club's standings and books, and entrants
            become guests.
        series:
          type: string
          format: uuid
          nullable: true
          title: Tournament series
        most_entrants:
          type: integer
          maximum: 1000
          minimum: 2
          nullable: true
          title: Limit on places
          description: Nobody can enter once so many have. A withdrawal frees a place.
      required:
      - club
      - date
      - name
      - stages
    TournamentSession:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        tournament:
          type: string
          format: uuid
          readOnly: true
        stage:
          type: integer
          readOnly: true
        number:
          type: integer
          readOnly: true
        seed:
          type: integer
        survivors:
          type: integer
          readOnly: true
          nullable: true
        ends_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          title: Time is up at
        tables:
          type: array
          items:
            $ref: '#/components/schemas/DrawnTable'
      required:
      - ends_at
      - id
      - number
      - seed
      - stage
      - survivors
      - tables
      - tournament
    TournamentStage:
      type: object
      description: A stage is answered with the fields that it was given.
      properties:
        kind:
          enum:
          - points
          - lives
          type: string
          description: |-
            * `points` - points
            * `lives` - lives
          x-spec-enum-id: 27bade8c9ed5e63b
        table_size:
          type: integer
          maximum: 20
          minimum: 2
          description: The most at a table.
        sessions:
          type: integer
          maximum: 20
          minimum: 1
          description: 'Default: 1 for points; for lives, until one is left.'
        minutes:
          type: integer
          maximum: 600
          minimum: 1
          description: The time limit of a session.
        sudden_death:
          enum:
          - round
          - half
          type: string
          x-spec-enum-id: b13dacb481482ec1
          description: |-
            When time is up. Default: `half`.

            * `round` - round
            * `half` - half
        games:
          type: integer
          maximum: 50
          minimum: 1
          description: 'Points, where it is required: a table''s games in a session.'
        scoring:
          enum:
          - par
          - loss_rate
          - penalty_points
          - evening_points
          - weights
          - formula
          type: string
          x-spec-enum-id: b34d21d61bd3bb54
          description: |-
            Points.

            * `par` - par
            * `loss_rate` - loss_rate
            * `penalty_points` - penalty_points
            * `evening_points` - evening_points
            * `weights` - weights
            * `formula` - formula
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
          - best
          - per
          - tie_breaks
          - evening_places
          - evening_rest
          - shared_ranks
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
        advance:
          type: integer
          maximum: 1000
          minimum: 1
          description: 'Points: how many go on. Required before another stage.'
        lives:
          type: integer
          maximum: 10
          minimum: 1
          description: 'Lives, where it is required: each player''s in a session.'
        survivors:
          type: integer
          maximum: 19
          minimum: 1
          description: 'Lives: how many of a table go on. Default: 1.'
      required:
      - kind
      - table_size
    TournamentStageRequest:
      type: object
      description: A stage is answered with the fields that it was given.
      properties:
        kind:
          enum:
          - points
          - lives
          type: string
          description: |-
            * `points` - points
            * `lives` - lives
          x-spec-enum-id: 27bade8c9ed5e63b
        table_size:
          type: integer
          maximum: 20
          minimum: 2
          description: The most at a table.
        sessions:
          type: integer
          maximum: 20
          minimum: 1
          description: 'Default: 1 for points; for lives, until one is left.'
        minutes:
          type: integer
          maximum: 600
          minimum: 1
          description: The time limit of a session.
        sudden_death:
          enum:
          - round
          - half
          type: string
          x-spec-enum-id: b13dacb481482ec1
          description: |-
            When time is up. Default: `half`.

            * `round` - round
            * `half` - half
        games:
          type: integer
          maximum: 50
          minimum: 1
          description: 'Points, where it is required: a table''s games in a session.'
        scoring:
          enum:
          - par
          - loss_rate
          - penalty_points
          - evening_points
          - weights
          - formula
          type: string
          x-spec-enum-id: b34d21d61bd3bb54
          description: |-
            Points.

            * `par` - par
            * `loss_rate` - loss_rate
            * `penalty_points` - penalty_points
            * `evening_points` - evening_points
            * `weights` - weights
            * `formula` - formula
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
        advance:
          type: integer
          maximum: 1000
          minimum: 1
          description: 'Points: how many go on. Required before another stage.'
        lives:
          type: integer
          maximum: 10
          minimum: 1
          description: 'Lives, where it is required: each player''s in a session.'
        survivors:
          type: integer
          maximum: 19
          minimum: 1
          description: 'Lives: how many of a table go on. Default: 1.'
      required:
      - kind
      - table_size
    TournamentStandings:
      type: object
      properties:
        up_to_date:
          type: boolean
        finished:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/TeamResult'
        most_schock_aus:
          type: array
          items:
            $ref: '#/components/schemas/Prize'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/CutWarning'
        incomplete:
          type: array
          items:
            $ref: '#/components/schemas/NamedTable'
        undecided:
          type: array
          items:
            $ref: '#/components/schemas/NamedTable'
      required:
      - finished
      - incomplete
      - most_schock_aus
      - results
      - teams
      - undecided
      - up_to_date
      - warnings
    TournamentTable:
      type: object
      description: A table, and how far it has got.
      properties:
        id:
          type: string
          format: uuid
        session:
          type: string
          format: uuid
        number:
          type: integer
        players:
          type: array
          items:
            type: string
            format: uuid
          description: In seat order.
        playing:
          type: array
          items:
            type: string
            format: uuid
          description: Those who are still in.
        lives:
          type: object
          additionalProperties:
            type: integer
          nullable: true
        games:
          type: array
          items:
            type: string
            format: uuid
          description: In order, without the void ones.
        running:
          type: string
          format: uuid
          nullable: true
          description: The game that is being played.
        closed:
          type: boolean
          description: It was ended early.
        awaited:
          type: boolean
          description: Time is up, and games may still be on paper or on a phone.
        in_doubt:
          type: array
          items:
            type: string
            format: uuid
          description: After a correction, the games that somebody should have played.
        sat_out:
          type: array
          items:
            type: string
            format: uuid
          description: Those who should have played them.
        late_games:
          allOf:
          - $ref: '#/components/schemas/LateGames'
          nullable: true
          readOnly: true
          description: What a late phone has sent.
        done:
          type: boolean
      required:
      - awaited
      - closed
      - done
      - games
      - id
      - in_doubt
      - late_games
      - lives
      - number
      - players
      - playing
      - running
      - sat_out
      - session
    TournamentTemplate:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        description:
          type: string
        stages:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStage'
      required:
      - description
      - key
      - name
      - stages
    Transfer:
      type: object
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
      - date
      - id
      - method
      - note
      - reversed_by
    TransferRequest:
      type: object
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
    Treasury:
      type: object
      description: |-
        All amounts are cents. `credit` is what the kitty owes its players.

        The debtor who is longest overdue comes first. `overdue_since` is null if nothing is overdue, or
        for more than a year. Only the treasurer gets `reminded_at`.
      properties:
        up_to_date:
          type: boolean
        box:
          type: integer
        bank:
          type: integer
        outstanding:
          type: integer
        overdue:
          type: integer
        credit:
          type: integer
        has_due_date:
          type: boolean
        debtors:
          type: array
          items:
            $ref: '#/components/schemas/KittyDebtor'
      required:
      - bank
      - box
      - credit
      - debtors
      - has_due_date
      - outstanding
      - overdue
      - up_to_date
    Trial:
      type: object
      properties:
        queued:
          type: integer
          description: To how many browsers and mailboxes it goes.
      required:
      - queued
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
    TypedSheetRequest:
      type: object
      properties:
        version:
          type: string
          default: ''
          description: As it was read. Empty for a date without games and fines.
          maxLength: 240
        games:
          type: array
          items:
            $ref: '#/components/schemas/SheetGameRequest'
          maxItems: 200
        date:
          type: string
          format: date
        fines:
          type: array
          items:
            $ref: '#/components/schemas/SheetFineRequest'
          maxItems: 200
        guests:
          type: array
          items:
            $ref: '#/components/schemas/SheetGuestRequest'
          description: New players, whose ids this sheet may use. A known name is
            that player.
          maxItems: 50
        host:
          type: string
          format: uuid
          nullable: true
      required:
      - date
    UndoEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - undo
          default: undo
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
    Unit:
      type: object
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
      - id
      - name
    UnitRequest:
      type: object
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
    Uploaded:
      type: object
      properties:
        new:
          type: integer
        already_there:
          type: integer
        in_doubt:
          type: integer
        of_other_accounts:
          type: integer
      required:
      - already_there
      - in_doubt
      - new
      - of_other_accounts
    VoidEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - void
          default: void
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
    VoidReplacementRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - void
          default: void
        note:
          type: string
          maxLength: 200
      additionalProperties: false
      required:
      - type
    WaitingPhone:
      type: object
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
          nullable: true
        name:
          type: string
          maxLength: 60
        device:
          type: string
          maxLength: 100
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
      required:
      - club
      - created_at
      - device
      - id
      - name
      - player
    WaysToPay:
      type: object
      properties:
        up_to_date:
          type: boolean
        owed:
          type: integer
          description: Cents owed to the kitty; negative is credit.
        overdue:
          type: integer
        reported:
          type: integer
          description: Reported as paid, and not confirmed yet.
        amount:
          type: integer
          description: What is left to pay.
        transfer:
          allOf:
          - $ref: '#/components/schemas/AccountToPay'
          nullable: true
        paypal:
          type: string
          nullable: true
          description: The PayPal.me address with the amount.
        reminder:
          type: string
          description: A personal text for the chat.
      required:
      - amount
      - overdue
      - owed
      - paypal
      - reminder
      - reported
      - transfer
      - up_to_date
    WithdrawEntryRequest:
      type: object
      properties:
        type:
          type: string
          enum:
          - withdraw
          default: withdraw
        entry:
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
          description: The game's version that the client saw.
        entered_at:
          type: string
          format: date-time
          nullable: true
          description: When it was made, if it is sent later.
      additionalProperties: false
      required:
      - type
      - entry
    YearInReview:
      type: object
      properties:
        up_to_date:
          type: boolean
        is_over:
          type: boolean
        title:
          type: string
        podium:
          type: array
          items:
            $ref: '#/components/schemas/PodiumStep'
        figures:
          type: array
          items:
            $ref: '#/components/schemas/Note'
        story:
          type: array
          items:
            type: string
        course:
          $ref: '#/components/schemas/Course'
        records:
          type: array
          items:
            $ref: '#/components/schemas/Record'
        milestones:
          type: array
          items:
            $ref: '#/components/schemas/Milestone'
        members:
          type: array
          items:
            $ref: '#/components/schemas/MemberYear'
        champions:
          type: array
          items:
            $ref: '#/components/schemas/Title'
      required:
      - champions
      - course
      - figures
      - is_over
      - members
      - milestones
      - podium
      - records
      - story
      - title
      - up_to_date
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
